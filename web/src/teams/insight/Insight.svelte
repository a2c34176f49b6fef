<script lang="ts">
  import type { InsightPage, TeamPage } from '#generated/protocol';
  import type { Mode } from '#generated/scenarios';
  import { Submission } from '../../lib/notice.svelte';
  import { count } from '../../lib/words';
  import { Fetched } from '../../net/fetched.svelte';
  import { teamsApi } from '../../net/teams';
  import Choice from '../../ui/Choice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Page from '../../ui/Page.svelte';
  import Figures from './Figures.svelte';
  import Presentation from './Presentation.svelte';
  import { summarize } from './summary';
  import Summary from './Summary.svelte';

  const { loaded }: { loaded: TeamPage } = $props();

  const submission = new Submission();
  let team = $derived(loaded);
  let days = $state<number | null>(null);
  let mode = $state<Mode | null>(null);
  const page = new Fetched<InsightPage>(() => teamsApi.insight(team.id, { days, mode }));
  const summary = $derived(page.value && summarize(page.value));
  let isPresenting = $state(false);

  const hide = (hidden: boolean): Promise<void> =>
    submission.run(async () => void (team = await teamsApi.change(team.id, { hidden })));
</script>

{#if isPresenting && page.value && summary}
  <Presentation
    team={team.name}
    period={`${days ? `The last ${days} days` : 'All time'}${mode ? ` (${mode} games)` : ''}`}
    page={page.value}
    {summary}
    onclose={() => (isPresenting = false)}
  />
{:else}
  <Page title="Insight" subtitle={team.name} back="/teams/{team.id}">
    <p class="centred">A conversation starter, not an assessment.</p>
    {#if summary}
      <Summary {summary} />
      <div class="well">
        <MenuItem
          icon="screen"
          label="Present or print"
          hint="One page, for a shared screen or paper"
          onclick={() => (isPresenting = true)}
        />
        <a class="item" href={teamsApi.insightCsv(team.id, { days, mode })} download>
          <Icon name="download" /><b>Download as CSV</b>
        </a>
      </div>
    {:else if page.value}
      <small class="centred">A summary needs 5 rounds and 20 reads.</small>
    {/if}
    <div>
      <Choice
        label="Period"
        options={[
          { value: 30, label: '30 days' },
          { value: 90, label: '90 days' },
          { value: null, label: 'All time' },
        ]}
        value={days}
        onchange={(value: number | null) => (days = value)}
      />
      <Choice
        label="Mode"
        options={[
          { value: null, label: 'All' },
          { value: 'quick', label: 'Quick' },
          { value: 'story', label: 'Story' },
          { value: 'campaign', label: 'Campaign' },
        ] as const}
        value={mode}
        onchange={(value: Mode | null) => (mode = value)}
      />
    </div>
    {#if page.value}
      <small class="centred" role="status">
        {count(page.value.insight.rounds, 'round')} with at least two members. Guests are left out.
      </small>
      <Figures page={page.value} you={team.you} />
    {:else if page.failure}
      <p class="centred" role="alert">{page.failure}</p>
    {/if}
    <Choice
      label="Me on this page"
      options={[
        {
          value: false,
          label: 'Counted',
          hint: 'Every member sees the same figures, the owner too.',
        },
        { value: true, label: 'Hidden', hint: 'Every figure is worked out without you.' },
      ]}
      value={team.hidden}
      onchange={hide}
    />
  </Page>
{/if}
