<!-- @component The table itself: its name, when it meets, whose page shows it, and how long it is kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import { deletedAt } from '../lib/dates';
  import { isolate } from '../lib/messages.svelte';
  import { profile } from '../net/profile.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import GameNight from './GameNight.svelte';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  let name = $state(untrack(() => info.name ?? ''));
  const owner = $derived(isolate(table.person(info.keeper_key)?.name ?? ''));

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    table.send({ type: 'set_name', name }, (fate) => fate === 'done' && (name = info.name ?? ''));
  }
</script>

<Sheet title={info.name ?? 'This table'} typing={false} {onclose}>
  {#if table.isHost || table.isOwner}
    <form class="row" onsubmit={rename}>
      <label class="grow">
        Its name
        <input class="field prose" dir="auto" placeholder="Friday night" bind:value={name} />
      </label>
      <button class="button" disabled={name === (info.name ?? '')}>Save</button>
    </form>
  {/if}
  <GameNight {table} {info} />
  {#if table.isOwner && (profile.teams.length > 0 || info.listed_for)}
    <label>
      Show it on a team’s page
      <select
        class="field prose"
        bind:value={
          () => (info.listed_for ? (info.listed_for.id ?? '') : null),
          (team) => table.send({ type: 'set_team', team })
        }
      >
        <option value={null}>No team</option>
        {#if info.listed_for?.id === null}<option value="" disabled>
            {info.listed_for.name}
          </option>{/if}
        {#each profile.teams as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  <ul class="stack facts">
    <li>{table.isOwner ? 'You own' : `${owner} owns`} this table.</li>
    {#if info.listed_for}
      <li>
        Members of <bdi>{info.listed_for.name}</bdi> see it on their team’s page, and can join from there.
      </li>
    {/if}
    {#if info.kept_for === null}
      <li>It is never deleted for being idle, because it holds a Campaign.</li>
    {:else}
      <li>
        {deletedAt(Date.now() / 1000 + info.kept_for)}.
        {#if !info.lasts}Once two people have finished a match here, it waits two years.{/if}
      </li>
    {/if}
    <li>
      {info.guarded
        ? 'It has been idle for a day since it got its code, so a regular lets each newcomer in.'
        : 'Once it has been idle for a day, a regular lets each newcomer in.'}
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
