<!-- @component The tables in memory, and the way to close one. -->
<script lang="ts">
  import type { Dashboard } from '#generated/protocol';
  import { Submission, notice } from '../lib/notice.svelte';
  import { count } from './count';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import { figure } from './plot';

  interface Props {
    figures: Dashboard;
    /** Takes a code or an id. */
    close: (table: string) => Promise<void>;
  }

  const { figures, close }: Props = $props();

  const STATUSES = { lobby: 'In the lobby', playing: 'Playing', finished: 'Finished' };

  const submission = new Submission();
  const total = $derived(figures.games.reduce((sum, game) => sum + game.tables, 0));
  let question = $state.raw<Question>();
  let typed = $state('');

  const outOf = (used: number, most: number): string =>
    `${figure(used, '')} of ${figure(most, '')}`;

  function ask(table: string): void {
    question = {
      title: 'Close this table?',
      consequence: 'Everyone at it is told, and any match in progress ends there.',
      verb: 'Close the table',
      proceed: () =>
        void submission.run(async () => {
          await close(table);
          typed = '';
          notice.show('The table is closed.');
        }),
    };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    ask(typed);
  }
</script>

<section class="paper" aria-label="Tables by game">
  <h3>Tables by game</h3>
  <small>
    {outOf(total, figures.max_tables)} tables and {outOf(
      figures.connections,
      figures.max_connections,
    )} connections are in use.
  </small>
  {#each figures.games as game (game.id)}
    <div class="item" role="group" aria-label={game.name}>
      <span class="name">{game.name}</span>
      <span class="grow"><i style:width="{(100 * game.tables) / (total || 1)}%"></i></span>
      <b>{figure(game.tables, '')}</b>
    </div>
  {/each}
</section>

<form class="stack" onsubmit={submit}>
  <label>
    Close a table by its code, or by its id in the logs
    <input class="field" required autocomplete="off" spellcheck="false" bind:value={typed} />
  </label>
  <button class="button">Close that table</button>
</form>

<section class="paper" aria-label="Busiest tables">
  <h3>Busiest tables</h3>
  {#each figures.tables as table (table.id)}
    <div class="item">
      <div class="grow">
        <b>{figures.games.find((game) => game.id === table.game)?.name}</b>
        · {STATUSES[table.status]} · {count(table.players, 'player')}
        <small class="clipped">{table.id}</small>
      </div>
      <button class="button" onclick={() => ask(table.id)}>Close</button>
    </div>
  {:else}
    <small>No table is in use.</small>
  {/each}
</section>

{#if question}<Confirm {question} onclose={() => (question = undefined)} />{/if}

<style>
  .item {
    padding-block: 6px;
  }

  .name {
    width: 7em;
  }

  i {
    display: block;
    height: 10px;
    border-radius: 5px;
    background: var(--triangle);
  }
</style>
