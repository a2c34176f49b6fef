<!-- @component The table itself: its name, when it meets, whose page shows it, and how long it is kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import { deletedAt } from '../lib/dates';
  import { isolate, t } from '../lib/messages.svelte';
  import { inARow } from '../lib/words';
  import { profile } from '../net/profile.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import GameNight from './GameNight.svelte';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  let name = $state(untrack(() => info.name ?? ''));
  const owner = $derived(table.person(info.keeper_key)?.name ?? '');

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    table.send({ type: 'set_name', name }, (fate) => fate === 'done' && (name = info.name ?? ''));
  }
</script>

<Sheet title={isolate(info.name ?? t('season-table-title'))} typing={false} {onclose}>
  {#if table.isHost || table.isOwner}
    <form class="row" onsubmit={rename}>
      <label class="grow">
        {t('season-table-name')}
        <input
          class="field prose"
          dir="auto"
          placeholder={t('season-table-name-example')}
          bind:value={name}
        />
      </label>
      <button class="button" disabled={name === (info.name ?? '')}>{t('season-table-save')}</button>
    </form>
  {/if}
  <GameNight {table} {info} />
  {#if table.isOwner && (profile.teams.length > 0 || info.listed_for)}
    <label>
      {t('season-table-team')}
      <select
        class="field prose"
        bind:value={
          () => (info.listed_for ? (info.listed_for.id ?? '') : null),
          (team) => table.send({ type: 'set_team', team })
        }
      >
        <option value={null}>{t('season-table-no-team')}</option>
        {#if info.listed_for?.id === null}<option value="" disabled>
            {info.listed_for.name}
          </option>{/if}
        {#each profile.teams as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  <ul class="stack facts">
    <li>{t('season-owner', { name: owner, you: table.isOwner })}</li>
    {#if info.listed_for}
      <li>
        {t('season-table-listed', { team: info.listed_for.name })}
      </li>
    {/if}
    {#if info.kept_for === null}
      <li>{t('season-table-kept')}</li>
    {:else}
      <li>
        {inARow([
          t('season-table-deleted', { sentence: deletedAt(Date.now() / 1000 + info.kept_for) }),
          !info.lasts && t('season-table-kept-longer'),
        ])}
      </li>
    {/if}
    <li>
      {info.guarded ? t('season-table-guarded') : t('season-table-unguarded')}
    </li>
  </ul>
</Sheet>

<style>
  form {
    --button-height: 48px;
    align-items: end;
  }

  .facts {
    gap: 6px;
    color: var(--mist);
    font-size: 0.875rem;
  }
</style>
