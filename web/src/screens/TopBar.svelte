<script lang="ts">
  import type { LiveTable } from '../connection/table.svelte';
  import type { Game, GameScreens } from '../games/game';
  import { chime, muted } from '../lib/sound';
  import Icon from '../parts/Icon.svelte';
  import { coloursOf } from '../parts/teams';
  import TableMenu from './TableMenu.svelte';

  const { table, game, screens }: { table: LiveTable; game: Game; screens: GameScreens } = $props();

  let menuOpen = $state(false);
  const situation = $derived(
    table.view ? screens.situation(table.view.view) : 'Waiting for everyone',
  );

  const team = $derived(coloursOf(table.info?.seats[table.view?.seat ?? -1]?.team));

  function toggleSound(): void {
    muted.value = !muted.value;
    chime();
  }
</script>

<header class="row">
  <button class="icon-button" aria-label="Menu" onclick={() => (menuOpen = true)}>
    <Icon name="menu" />
  </button>
  <div class="grow centred" role="status">
    {#if table.info && !table.connected}
      <span class="lost row centred">
        <Icon name="reconsider" size={18} />Connection lost. Reconnecting…
      </span>
    {:else}
      <h3 class="row centred">
        {game.name}{#if team}<span class="tag" style:background={team.tint} title="Your team">
            <Icon name={team.mark} size={11} />{team.name}
          </span>{/if}
      </h3>
      <small>
        {table.info ? situation : 'Connecting…'}{table.info?.you === null
          ? ' · You are watching'
          : ''}
      </small>
    {/if}
  </div>
  <button
    class="icon-button"
    aria-label={muted.value ? 'Turn sound on' : 'Mute'}
    onclick={toggleSound}
  >
    <Icon name={muted.value ? 'muted' : 'sound'} />
  </button>
</header>

{#if menuOpen && table.info}
  <TableMenu {table} info={table.info} {game} {screens} onclose={() => (menuOpen = false)} />
{/if}

<style>
  header {
    flex: none;
    gap: 0;
    min-height: 54px;
    padding: 4px 8px;
  }

  .tag {
    padding: 1px 8px;
    color: var(--ink);
  }

  .lost {
    max-width: 340px;
    min-height: 38px;
    margin: auto;
    border-radius: var(--r-control);
    background: var(--error);
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
