<!-- @component Every panel of a team's insight page. -->
<script lang="ts">
  import type { InsightPage } from '#generated/protocol';
  import type { Block, RoundDetail } from '#generated/scenarios';
  import { erased } from '../../games/scenarios/words';
  import { t } from '../../lib/messages.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Bar from './Bar.svelte';
  import CalibrationPanel from './CalibrationPanel.svelte';
  import { blindSpotLine, namer, type Unit } from './names';
  import Pairs from './Pairs.svelte';
  import Panel from './Panel.svelte';
  import RoundSheet from './RoundSheet.svelte';
  import Trend from './Trend.svelte';
  import ValuesPanel from './ValuesPanel.svelte';

  const { page, you }: { page: InsightPage; you: number } = $props();

  const trends: { key: keyof Block; label: string; unit: Unit }[] = $derived([
    { key: 'sync', label: t('insight-sync'), unit: 'read' },
    { key: 'first_alignment', label: t('insight-trend-first'), unit: 'round' },
    { key: 'final_alignment', label: t('insight-trend-final'), unit: 'round' },
    { key: 'changes', label: t('insight-changes'), unit: 'decision' },
  ]);

  const { insight, members } = $derived(page);
  const { details } = $derived(insight);
  let opened = $state.raw<RoundDetail>();
  const name = $derived(namer(page));
</script>

{#snippet links(rounds: number[])}
  <div>
    {#each rounds as id (id)}
      {const heading = $derived(details[id]?.title || details[id]?.situation)}
      <button class="item" onclick={() => (opened = details[id])}>
        <span class="grow clipped" dir="auto">
          {#if heading}<Passage text={heading} />{:else}{erased()}{/if}
        </span>
        <Icon name="next" size={16} />
      </button>
    {/each}
  </div>
{/snippet}

{#snippet notYet()}<small>
    <i>{t('insight-too-few')}</i> · {t('insight-count', { unit: 'round', count: insight.rounds })}
  </small>{/snippet}

<Panel title={t('insight-sync')} about={t('insight-sync-about')}>
  <Bar label={t('insight-sync-team')} figure={insight.sync} unit="read" />
  <Bar label={t('insight-chance')} figure={insight.chance} unit="read" faint />
  <Bar label={t('insight-projection')} figure={insight.projection} unit="read" faint />
</Panel>
<Pairs pairs={insight.pairs} {members} {you} />
<Panel title={t('insight-alignment')} about={t('insight-alignment-about')}>
  <Bar label={t('insight-alignment-first')} figure={insight.first_alignment} unit="round" />
  <Bar label={t('insight-alignment-final')} figure={insight.final_alignment} unit="round" />
</Panel>
<Panel title={t('insight-changes')} about={t('insight-changes-about')}>
  <Bar label={t('insight-changed')} figure={insight.changes} unit="decision" />
  <Bar label={t('insight-changed-to-many')} figure={insight.towards_the_many} unit="change" />
</Panel>
<Panel title={t('insight-blind-spots')} about={t('insight-blind-spots-about')}>
  {#each insight.blind_spots as spot (`${spot.reader} ${spot.subject}`)}
    <details>
      <summary class="wraps">{blindSpotLine(spot, name)}</summary>
      {@render links(spot.rounds)}
    </details>
  {:else}
    {#if insight.sync.share === null}{@render notYet()}{:else}<p>
        {t('insight-no-blind-spot', { count: insight.sync.count })}
      </p>{/if}
  {/each}
</Panel>
<ValuesPanel values={insight.values} />
<CalibrationPanel levels={insight.calibration} />
<Panel
  title={t('insight-trends')}
  about={t('insight-trends-about', { count: insight.block_rounds })}
>
  {#each insight.over_time.length > 0 ? trends : [] as { key, label, unit } (key)}
    <Trend {label} {unit} figures={insight.over_time.map((block) => block[key])} />
  {:else}
    {@render notYet()}
  {/each}
</Panel>
<Panel title={t('insight-divisive')} about={t('insight-divisive-about')}>
  {#if insight.worth_a_conversation.length > 0}{@render links(
      insight.worth_a_conversation,
    )}{:else if insight.rounds >= 3}<small>
      {t('insight-divisive-none')}
    </small>{:else}{@render notYet()}{/if}
</Panel>

{#if opened}<RoundSheet round={opened} {name} onclose={() => (opened = undefined)} />{/if}

<style>
  summary {
    padding: 12px 0;
    cursor: pointer;
  }
</style>
