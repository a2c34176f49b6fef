<script lang="ts">
  import type { InsightPage, TeamPage } from '#generated/protocol';
  import type { Mode } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { Submission } from '../../lib/notice.svelte';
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
  const period = $derived(
    days
      ? t('insight-sheet-days', { count: days, mode: mode ?? 'all' })
      : t('insight-sheet-all-time', { mode: mode ?? 'all' }),
  );

  const hide = (hidden: boolean): Promise<void> =>
    submission.run(async () => void (team = await teamsApi.change(team.id, { hidden })));
</script>

{#if isPresenting && page.value && summary}
  <Presentation
    team={team.name}
    {period}
    page={page.value}
    {summary}
    onclose={() => (isPresenting = false)}
  />
{:else}
  <Page title={t('insight-title')} subtitle={team.name} back="/teams/{team.id}">
    <p class="centred">{t('insight-caveat')}</p>
    {#if summary}
      <Summary {summary} />
      <div class="well">
        <MenuItem
          icon="screen"
          label={t('insight-present')}
          hint={t('insight-present-hint')}
          onclick={() => (isPresenting = true)}
        />
        <a class="item" href={teamsApi.insightCsv(team.id, { days, mode })} download>
          <Icon name="download" /><b>{t('insight-download')}</b>
        </a>
      </div>
    {:else if page.value}
      <small class="centred">{t('insight-no-summary')}</small>
    {/if}
    <div>
      <Choice
        label={t('insight-period')}
        options={[
          { value: 30, label: t('insight-period-days', { count: 30 }) },
          { value: 90, label: t('insight-period-days', { count: 90 }) },
          { value: null, label: t('insight-period-all') },
        ]}
        value={days}
        onchange={(value: number | null) => (days = value)}
      />
      <Choice
        label={t('insight-mode')}
        options={[
          { value: null, label: t('insight-mode-all') },
          { value: 'quick', label: t('insight-mode-quick') },
          { value: 'story', label: t('insight-mode-story') },
          { value: 'campaign', label: t('insight-mode-campaign') },
        ] as const}
        value={mode}
        onchange={(value: Mode | null) => (mode = value)}
      />
    </div>
    {#if page.value}
      <small class="centred" role="status">
        {t('insight-rounds', { count: page.value.insight.rounds })}
      </small>
      <Figures page={page.value} you={team.you} />
    {:else if page.failure}
      <p class="centred" role="alert">{page.failure}</p>
    {/if}
    <Choice
      label={t('insight-me')}
      options={[
        {
          value: false,
          label: t('insight-me-counted'),
          hint: t('insight-me-counted-hint'),
        },
        { value: true, label: t('insight-me-hidden'), hint: t('insight-me-hidden-hint') },
      ]}
      value={team.hidden}
      onchange={hide}
    />
  </Page>
{/if}
