<!-- @component What Create asks, in every mode: company, team, content, pace, and length or title. -->
<script lang="ts">
  import type { Content, Mode, Pace } from '#generated/scenarios';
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
      label="Who plays"
      options={[
        { value: false, label: 'Together', hint: '2 to 12 people who know each other.' },
        { value: true, label: 'Solo', hint: 'You read a Panel of three scripted characters.' },
      ]}
      value={solo}
      onchange={(value: boolean) => (solo = value)}
    />{/if}
  {#if mustPick}
    <div class="stack teams" role="group" aria-label="Team">
      <b>Which team is it for?</b>
      <div class="chips">
        {#each profile.teams as { id, name } (id)}
          <button class="chip wraps" aria-pressed={id === picked} onclick={() => (picked = id)}>
            <bdi>{name}</bdi>
          </button>
        {/each}
        <button class="chip" aria-pressed={picked === null} onclick={() => (picked = null)}>
          No team
        </button>
      </div>
    </div>
  {:else if team}
    <small class="teams">It counts for your team, <bdi>{team.name}</bdi>.</small>
  {/if}
  {#if team && !atTable}
    <div class="row teams">
      <small class="grow">Its members will see the table on the team’s page, and can join.</small>
      {#if !mustPick}<button class="aside" onclick={() => (picked = null)}>Keep it off</button>{/if}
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
      label="Pace"
      options={[
        { value: 'live', label: 'Live', hint: 'Each phase has a timer.' },
        { value: 'relaxed', label: 'Relaxed', hint: 'No timers.' },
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
      ? 'Pick a team'
      : solo
        ? 'Start'
        : atTable
          ? 'Play this'
          : 'Create the table'}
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
