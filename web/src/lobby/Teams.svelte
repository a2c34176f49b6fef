<!-- @component The lobby's switch for playing in teams, and how they are made up and seated. -->
<script lang="ts">
  import type { Seating } from '#generated/engine';
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { number } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import Choice from '../ui/Choice.svelte';

  const seatings: { value: Seating; label: string; hint: string }[] = $derived([
    {
      value: 'interleaved',
      label: t('lobby-seating-spread'),
      hint: t('lobby-seating-spread-hint'),
    },
    { value: 'shuffled', label: t('lobby-seating-random'), hint: t('lobby-seating-random-hint') },
  ]);

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  const hint = $derived(table.isHost ? t('lobby-teams-change-any') : t('lobby-teams-change-own'));
  const counts = $derived(
    Array.from({ length: info.max_teams - 1 }, (_, index) => ({
      value: index + 2,
      label: number(index + 2),
      hint,
    })),
  );
  const split = (teams: number): void => void table.send({ type: 'split_teams', teams });
</script>

<div class="well">
  <button
    class="item"
    role="switch"
    aria-checked={info.teams > 0}
    disabled={!table.isHost}
    onclick={() => split(info.teams > 0 ? 0 : 2)}
  >
    <span class="grow">
      <b>{t('lobby-teams-switch')}</b><small>{t('lobby-teams-switch-hint')}</small>
    </span>
    <small aria-hidden="true">{info.teams > 0 ? t('lobby-teams-on') : t('lobby-teams-off')}</small>
    <i></i>
  </button>
  {#if info.teams > 0}
    <div class="stack">
      <Choice
        label={t('lobby-teams-count')}
        options={counts}
        value={info.teams}
        onchange={table.isHost ? split : undefined}
      />
      <Choice
        label={t('lobby-seating')}
        options={seatings}
        value={info.seating}
        onchange={table.isHost
          ? (seating) => table.send({ type: 'set_seating', seating })
          : undefined}
      />
      {#if table.isHost}<button class="button" onclick={() => split(info.teams)}>
          {t('lobby-teams-split')}
        </button>{/if}
    </div>
  {/if}
</div>

<style>
  .item {
    padding: 10px 0;
  }

  .stack {
    --button-height: var(--tap);
    gap: 8px;
    padding-bottom: 12px;
  }

  i {
    flex: none;
    width: 50px;
    height: 30px;
    padding: 4px;
    border: 2px solid var(--line);
    border-radius: 15px;
  }

  i::after {
    content: '';
    display: block;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--mist);
    transition: translate var(--quick);
  }

  [aria-checked='true'] i {
    border-color: transparent;
    background: var(--paper);
  }

  [aria-checked='true'] i::after {
    background: var(--ink);
    translate: calc(20px * var(--onward));
  }
</style>
