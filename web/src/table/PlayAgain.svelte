<!-- @component What can be done once a match is over, whatever the game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import { isolate, t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import TakeSeat from '../lobby/TakeSeat.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import { noteVisit } from '../net/visits';
  import Confirm from '../ui/Confirm.svelte';
  import Dock from '../ui/Dock.svelte';
  import Marked from '../ui/Marked.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  onMount(() => noteVisit(info.id, { unseenMatch: undefined }));

  let isAsking = $state(false);
  const beginAgain = $derived({
    title: t('table-begin-again-title'),
    consequence: t('table-begin-again-consequence'),
    verb: t('table-begin-again-confirm'),
    proceed: () => table.start(),
  });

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
          <small>{t('table-wins-after', { count: info.matches_played })}</small>{tally.join(' · ')}
        </p>
      {/if}
      {#if table.me}
        <button class="aside" onclick={() => (table.aside = 'standings')}>
          {t('table-standings')}
        </button>
      {/if}
      {#if info.deal && (table.match?.seat !== null || table.phone.seats.includes(info.you ?? -1))}
        <button class="aside" onclick={() => (table.aside = 'replay')}>{t('table-replay')}</button>
      {/if}
    </div>
  {/if}
  {#if table.isSolo}
    <button class="aside" onclick={() => (isAsking = true)}>{t('table-begin-again')}</button>
  {:else if table.isHost}
    {#if !table.isDealtIn}<TakeSeat {table} {info} />{/if}
    <button
      class="button go"
      onclick={() => (table.hasEnough ? table.start() : table.send({ type: 'reopen' }))}
    >
      {t('table-play-again')}
    </button>
    <div class="row pair">
      <button class="button grow" onclick={() => (table.aside = 'games')}>
        {t('table-another-game')}
      </button>
      <button class="button grow" onclick={() => table.send({ type: 'reopen' })}>
        {t('table-players-and-rules')}
      </button>
    </div>
  {:else}
    {#if table.isDealtIn}
      <p class="centred wraps">
        <Marked text={t('table-stay-for-another', { name: table.hostName })} />
      </p>
    {:else}
      <TakeSeat {table} {info} />
    {/if}
    {#if table.me}
      <div class="row pair">
        <button class="button grow" onclick={() => (table.aside = 'games')}>
          {t('table-suggest-game')}
        </button>
        <button class="button grow" onclick={() => route.home()}>{t('table-home')}</button>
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
    text-align: start;
  }

  .aside {
    flex: none;
  }
</style>
