<!-- @component What those who share a phone can do while it shows nobody's hand. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import { t } from '../../lib/messages.svelte';
  import { inARow, list } from '../../lib/words';
  import type { Outline } from '../../net/shared-phone.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import Dock from '../../ui/Dock.svelte';
  import type { GameScreens, Shout } from '../../ui/game';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { lastDeed } from './words';

  interface Props {
    table: LiveTable;
    screens: GameScreens;
    shouts: Shout[];
    /** Whom the curtain calls for, if it is down. */
    passingTo: Seat | undefined;
  }

  const { table, screens, shouts, passingTo }: Props = $props();

  const NAMED = 2;
  const NO_VIEW: Outline = { seq: 0, awaiting: [] };

  const { phone, match } = $derived(table);
  const { seq, awaiting, ready, may_take_back = [] } = $derived(phone.latest ?? NO_VIEW);
  const regretful = $derived(phone.byRecency.find((seat) => may_take_back.includes(seat)));
  let isPicking = $state(false);

  function act(seat: Seat, action: unknown, exact = false): void {
    table.send({ type: 'act', seq, seat, action, exact });
  }

  function pick(seat: Seat): void {
    isPicking = false;
    table.passPhone(seat);
  }
</script>

<Dock>
  {#if ready !== undefined && phone.awaited.length > 0}
    <button
      class="button go"
      data-once
      onclick={() => phone.awaited.forEach((seat) => act(seat, ready))}
    >
      {t('phone-ready')}
    </button>
  {:else if passingTo === undefined && awaiting.length > 0 && !table.info?.take_back}
    <p class="centred wraps" role="status">
      <b>
        {awaiting.length > NAMED
          ? t('phone-waiting-many', { count: awaiting.length })
          : t('phone-waiting', { names: list(awaiting.map((seat) => table.name(seat))) })}
      </b>
      {#if ready === undefined}<small class="clipped">{lastDeed(table, screens)}</small>{/if}
    </p>
  {/if}
  {#if shouts.length > 0}
    <div class="row">
      {#each shouts as { label, seat, action, exact } (JSON.stringify(action))}
        <button class="button grow shout" onclick={() => act(seat, action, exact)}>
          <span class="clipped">{label} <small>{table.name(seat)}</small></span>
        </button>
      {/each}
    </div>
  {/if}
  <div class="row links">
    <button class="aside" onclick={() => (isPicking = true)}>
      {passingTo === undefined
        ? inARow([match && screens.whyPickUp?.(match.view), t('phone-pick-up')])
        : t('phone-someone-else')}
    </button>
    {#if regretful !== undefined}
      <button
        class="aside clipped"
        onclick={() => table.send({ type: 'take_back', seat: regretful })}
      >
        {t('phone-undo-for', { name: table.name(regretful) })}
      </button>
    {/if}
  </div>
</Dock>

{#if isPicking}
  <Sheet title={t('phone-who')} onclose={() => (isPicking = false)}>
    <div class="well">
      {#each phone.seats as seat (seat)}
        <MenuItem icon="hand" label={table.seats[seat]?.name ?? ''} onclick={() => pick(seat)} />
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  .links {
    justify-content: space-evenly;
    gap: 0 12px;
    margin: -6px 0;
  }

  .links button {
    width: auto;
    margin: 0;
    padding-inline: 0;
  }

  /* It wraps before it leaves the undo no room. */
  .links button:first-child:not(:last-child) {
    flex: none;
    max-width: 70%;
  }

  .shout {
    padding: 0 8px;
  }

  .shout small {
    display: inline;
    color: inherit;
  }
</style>
