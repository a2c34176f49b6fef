<!-- @component Every panel of a team's insight page. -->
<script lang="ts">
  import type { InsightPage } from '#generated/protocol';
  import type { Block, RoundDetail } from '#generated/scenarios';
  import { ERASED } from '../../games/scenarios/words';
  import { count } from '../../lib/words';
  import Icon from '../../ui/Icon.svelte';
  import Bar from './Bar.svelte';
  import CalibrationPanel from './CalibrationPanel.svelte';
  import { blindSpotLine, namer } from './names';
  import Pairs from './Pairs.svelte';
  import Panel from './Panel.svelte';
  import RoundSheet from './RoundSheet.svelte';
  import Trend from './Trend.svelte';
  import ValuesPanel from './ValuesPanel.svelte';

  const { page, you }: { page: InsightPage; you: number } = $props();

  const TRENDS: { key: keyof Block; label: string; unit: string }[] = [
    { key: 'sync', label: 'Sync', unit: 'reads' },
    { key: 'first_alignment', label: 'Alignment at first', unit: 'rounds' },
    { key: 'final_alignment', label: 'Alignment in the end', unit: 'rounds' },
    { key: 'changes', label: 'Mind changes', unit: 'decisions' },
  ];

  const { insight, members } = $derived(page);
  const { details } = $derived(insight);
  let opened = $state.raw<RoundDetail>();
  const name = $derived(namer(page));
</script>

{#snippet links(rounds: number[])}
  <div>
    {#each rounds as id (id)}
      <button class="item" onclick={() => (opened = details[id])}>
        <span class="grow clipped" dir="auto">
          {details[id]?.title || details[id]?.situation || ERASED}
        </span>
        <Icon name="next" size={16} />
      </button>
    {/each}
  </div>
{/snippet}

{#snippet notYet()}<small>
    <i>Not enough rounds yet</i> · {count(insight.rounds, 'round')}
  </small>{/snippet}

<Panel title="Sync" about="How often you knew what each other would choose.">
  <Bar label="Your team" figure={insight.sync} unit="read" />
  <Bar label="By chance" figure={insight.chance} unit="read" faint />
  <Bar
    label="If everyone assumed others choose as they do"
    figure={insight.projection}
    unit="read"
    faint
  />
</Panel>
<Pairs pairs={insight.pairs} {members} {you} />
<Panel
  title="Alignment"
  about="How often two of you made the same choice. High is not better: a team that disagrees and knows it has low alignment and high Sync."
>
  <Bar label="At first" figure={insight.first_alignment} unit="round" />
  <Bar label="In the end" figure={insight.final_alignment} unit="round" />
</Panel>
<Panel title="Mind changes" about="Changing is neither weak nor wise in itself.">
  <Bar label="Changed" figure={insight.changes} unit="decision" />
  <Bar label="Of those, to a more popular option" figure={insight.towards_the_many} unit="change" />
</Panel>
<Panel
  title="Blind spots"
  about="Where someone expects agreement that is not there, more often than luck explains. The plainest comes first."
>
  {#each insight.blind_spots as spot (`${spot.reader} ${spot.subject}`)}
    <details>
      <summary class="wraps">{blindSpotLine(spot, name)}</summary>
      {@render links(spot.rounds)}
    </details>
  {:else}
    {#if insight.sync.share === null}{@render notYet()}{:else}<p>
        None stands out in {count(insight.sync.count, 'read')}.
      </p>{/if}
  {/each}
</Panel>
<ValuesPanel values={insight.values} />
<CalibrationPanel levels={insight.calibration} />
<Panel title="Over time" about="In blocks of {insight.block_rounds} rounds, oldest first.">
  {#each insight.over_time.length > 0 ? TRENDS : [] as { key, label, unit } (key)}
    <Trend {label} {unit} figures={insight.over_time.map((block) => block[key])} />
  {:else}
    {@render notYet()}
  {/each}
</Panel>
<Panel title="Worth a conversation" about="The rounds that you ended furthest apart on.">
  {#if insight.worth_a_conversation.length > 0}{@render links(
      insight.worth_a_conversation,
    )}{:else if insight.rounds >= 3}<small>
      You have agreed in every round so far.
    </small>{:else}{@render notYet()}{/if}
</Panel>

{#if opened}<RoundSheet round={opened} {name} onclose={() => (opened = undefined)} />{/if}

<style>
  summary {
    padding: 12px 0;
    cursor: pointer;
  }
</style>
