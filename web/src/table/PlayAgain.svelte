<!-- @component What can be done once a match is over, whatever the game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import { route } from '../lib/route.svelte';
  import { count } from '../lib/words';
  import { isolate } from '../lib/messages.svelte';
  import TakeSeat from '../lobby/TakeSeat.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import { noteVisit } from '../net/visits';
  import Confirm from '../ui/Confirm.svelte';
  import Dock from '../ui/Dock.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  onMount(() => noteVisit(info.id, { unseenMatch: undefined }));

  let isAsking = $state(false);
  const beginAgain = {
    title: 'Begin a new Journey?',
    consequence:
      'You can read this ending again from the map, and your finished deck is kept for playing together.',
    verb: 'Begin it',
    proceed: () => table.start(),
  };

  /** The tally is of all time, so after the first season the standings take its place. */
  const TALLIED = 3;
  const tally = $derived(
    [...info.regulars, ...info.seats.filter(({ bot }) => bot)]
      .filter(({ wins }) => wins > 0)
      .sort((a, b) => b.wins - a.wins)
      .slice(0, TALLIED)
      .map(({ name, wins }) => `${isolate(name)}\u00a0${wins}`),
  );
</script>

<Dock>
  {#if !table.isSolo}
    <div class="row centred links">
      {#if tally.length > 0 && info.season === 1}
        <p class="grow wraps">
          <small>Wins after {count(info.matches_played, 'game')} here</small>{tally.join(' · ')}
        </p>
      {/if}
      {#if table.me}
        <button class="aside" onclick={() => (table.aside = 'standings')}>Standings</button>
      {/if}
      {#if info.deal && (table.match?.seat !== null || table.phone.seats.includes(info.you ?? -1))}
        <button class="aside" onclick={() => (table.aside = 'replay')}>Replay</button>
      {/if}
    </div>
  {/if}
  {#if table.isSolo}
    <button class="aside" onclick={() => (isAsking = true)}>Begin again</button>
  {:else if table.isHost}
    {#if !table.isDealtIn}<TakeSeat {table} {info} />{/if}
    <button
      class="button go"
      onclick={() => (table.hasEnough ? table.start() : table.send({ type: 'reopen' }))}
    >
      Play again
    </button>
    <div class="row pair">
      <button class="button grow" onclick={() => (table.aside = 'games')}>Another game</button>
      <button class="button grow" onclick={() => table.send({ type: 'reopen' })}>
        Players and rules
      </button>
    </div>
  {:else}
    {#if table.isDealtIn}
      <p class="centred wraps">Stay here, and <b>{table.hostName}</b> can deal another.</p>
    {:else}
      <TakeSeat {table} {info} />
    {/if}
    {#if table.me}
      <div class="row pair">
        <button class="button grow" onclick={() => (table.aside = 'games')}>Suggest a game</button>
        <button class="button grow" onclick={() => route.home()}>Home</button>
      </div>
    {/if}
  {/if}
</Dock>

{#if isAsking}<Confirm question={beginAgain} onclose={() => (isAsking = false)} />{/if}

<style>
  .links {
    gap: 14px;
    padding: 0 6px;
  }

  .pair .button {
    padding: 0 6px;
    font-size: 0.9375rem;
  }

  .row p:not(:last-child) {
    text-align: left;
  }

  .aside {
    flex: none;
  }
</style>
