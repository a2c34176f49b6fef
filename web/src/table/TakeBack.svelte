<!-- @component A request to take a move back: the question for those who are asked, and the wait for the rest. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import type { TakeBackInfo } from '#generated/protocol';
  import { list } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { table, request }: { table: LiveTable; request: TakeBackInfo } = $props();

  const NAMED = 2;

  const isHere = (seat: Seat): boolean => table.isOnMyPhone(table.seats[seat]?.key ?? -1);
  const names = (seats: Seat[]): string => list(seats.map((seat) => table.name(seat)));
  const asked = $derived(request.awaiting.filter(isHere));
  const asks = $derived(`${table.name(request.seat)} asks to take back a move`);
  const awaited = $derived(
    request.awaiting.length > NAMED
      ? `${request.awaiting.length} players`
      : names(request.awaiting),
  );
  const undoes = $derived(
    request.undoes.length > 0 ? `That also undoes what ${names(request.undoes)} played since.` : '',
  );

  const answer = (approve: boolean): void =>
    void table.send({ type: 'answer_take_back', id: request.id, approve });
</script>

{#if asked.length > 0}
  <Sheet title={asks} onclose={() => answer(false)} floating urgent>
    {#if undoes}<p class="wraps">{undoes}</p>{/if}
    <small class="wraps">
      {asked.length > 1 || isHere(request.seat) ? `This answers for ${names(asked)}.` : ''}
      No answer in 15 seconds is a no.
    </small>
    <div class="row">
      <button class="button grow" onclick={() => answer(false)}>No</button>
      <button class="button go grow" onclick={() => answer(true)}>Agree</button>
    </div>
  </Sheet>
{:else if isHere(request.seat)}
  <Banner
    icon="undo"
    text="Asking {awaited}. {undoes}"
    verb="Never mind"
    onclick={() => answer(false)}
  />
{:else}
  <Banner icon="undo" text="{asks}. Waiting for {awaited}" />
{/if}
