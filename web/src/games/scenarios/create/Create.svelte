<!-- @component What Create asks, in every mode: company, team, content, pace, and length or title. -->
<script lang="ts">
  import type { Content, Mode, Pace } from '#generated/scenarios';
  import { t } from '../../../lib/messages.svelte';
  import { Submission } from '../../../lib/notice.svelte';
  import { profile } from '../../../net/profile.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import type { CreateProps } from '../../../ui/game';
  import Sheet from '../../../ui/Sheet.svelte';
  import ContentChoice from './ContentChoice.svelte';
  import Titles from './Titles.svelte';

  const { label, settings, atTable, create, onclose }: CreateProps = $props();

  const submission = new Submission();
  let solo = $state(false);
  let pace = $state<Pace>('live');
  let rounds = $state(3);
  let title = $state<string | null>(null);
  let retold = $state(false);
  /** A team's id, or null for none. */
  let picked = $state<string | null>();

  const { mode } = $derived(settings as { mode: Mode });
  const mustPick = $derived(!solo && profile.teams.length > 1);
  const team = $derived(
    solo || picked === null
      ? undefined
      : mustPick
        ? profile.teams.find(({ id }) => id === picked)
        : profile.teams[0],
  );
  let preferred = $state<Content>('team');
  const unlocked = $derived({
    library: true,
    team: team?.filled_in === true,
    me: solo && profile.filledIn,
  });
  const content = $derived(unlocked[preferred] ? preferred : 'library');

  const submit = (): Promise<void> =>
    create({
      settings: { mode, solo, pace, rounds, content, title, retold },
      team: team?.id ?? null,
    });
</script>

<Sheet title={label} {onclose}>
  {#if !atTable}<Choice
      label={t('scenarios-create-who')}
      options={[
        {
          value: false,
          label: t('scenarios-create-together'),
          hint: t('scenarios-create-together-hint'),
        },
        { value: true, label: t('scenarios-create-solo'), hint: t('scenarios-create-solo-hint') },
      ]}
      value={solo}
      onchange={(value: boolean) => (solo = value)}
    />{/if}
  {#if mustPick}
    <div class="stack teams" role="group" aria-label={t('scenarios-create-team')}>
      <b>{t('scenarios-create-which-team')}</b>
      <div class="chips">
        {#each profile.teams as { id, name } (id)}
          <button class="chip wraps" aria-pressed={id === picked} onclick={() => (picked = id)}>
            <bdi>{name}</bdi>
          </button>
        {/each}
        <button class="chip" aria-pressed={picked === null} onclick={() => (picked = null)}>
          {t('scenarios-no-team')}
        </button>
      </div>
    </div>
  {:else if team}
    <small class="teams">{t('scenarios-create-counts-for', { team: team.name })}</small>
  {/if}
  {#if team && !atTable}
    <div class="row teams">
      <small class="grow">{t('scenarios-create-members-see')}</small>
      {#if !mustPick}<button class="aside" onclick={() => (picked = null)}>
          {t('scenarios-create-keep-off')}
        </button>{/if}
    </div>
  {/if}
  <ContentChoice
    {solo}
    {team}
    {mustPick}
    {unlocked}
    {content}
    onchange={(value) => (preferred = value)}
  />
  {#if !solo}
    <Choice
      label={t('scenarios-create-pace')}
      options={[
        { value: 'live', label: t('scenarios-create-live'), hint: t('scenarios-create-live-hint') },
        {
          value: 'relaxed',
          label: t('scenarios-create-relaxed'),
          hint: t('scenarios-create-relaxed-hint'),
        },
      ] as const}
      value={pace}
      onchange={(value: Pace) => (pace = value)}
    />
  {/if}
  <Titles {mode} {content} team={team?.id} bind:rounds bind:title bind:retold />
  <button
    class="button go"
    disabled={(mustPick && picked === undefined) || (mode !== 'quick' && !title)}
    onclick={() => submission.run(submit)}
  >
    {mustPick && picked === undefined
      ? t('scenarios-create-pick-team')
      : solo
        ? t('scenarios-create-start')
        : atTable
          ? t('scenarios-create-play-this')
          : t('scenarios-create-table')}
  </button>
</Sheet>

<style>
  .go {
    position: sticky;
    bottom: 0;
  }

  .go:disabled {
    background: var(--felt);
  }

  .teams {
    gap: 6px;
    padding: 0 4px;
  }
</style>
