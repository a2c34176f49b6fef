<!-- @component A request to take a move back: the question for those who are asked, and the wait for the rest. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import type { TakeBackInfo } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { inARow, list } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { table, request }: { table: LiveTable; request: TakeBackInfo } = $props();

  const NAMED = 2;

  const isHere = (seat: Seat): boolean => table.isOnMyPhone(table.seats[seat]?.key ?? -1);
  const names = (seats: Seat[]): string => list(seats.map((seat) => table.name(seat)));
  const asked = $derived(request.awaiting.filter(isHere));
  const name = $derived(table.name(request.seat));
  const count = $derived(request.awaiting.length);
  const asking = $derived(
    count > NAMED
      ? t('table-take-back-asking-many', { count })
      : t('table-take-back-asking', { names: names(request.awaiting) }),
  );
  const waiting = $derived(
    count > NAMED
      ? t('table-take-back-waiting-many', { name, count })
      : t('table-take-back-waiting', { name, names: names(request.awaiting) }),
  );
  const undoes = $derived(
    request.undoes.length > 0 ? t('table-take-back-undoes', { names: names(request.undoes) }) : '',
  );
  const isAnsweringForOthers = $derived(asked.length > 1 || isHere(request.seat));

  const answer = (approve: boolean): void =>
    void table.send({ type: 'answer_take_back', id: request.id, approve });
</script>

{#if asked.length > 0}
  <Sheet title={t('table-take-back-asks', { name })} onclose={() => answer(false)} floating urgent>
    {#if undoes}<p class="wraps">{undoes}</p>{/if}
    <small class="wraps">
      {inARow([
        isAnsweringForOthers && t('table-take-back-answers-for', { names: names(asked) }),
        t('table-take-back-deadline'),
      ])}
    </small>
    <div class="row">
      <button class="button grow" onclick={() => answer(false)}>{t('table-take-back-no')}</button>
      <button class="button go grow" onclick={() => answer(true)}>
        {t('table-take-back-agree')}
      </button>
    </div>
  </Sheet>
{:else if isHere(request.seat)}
  <Banner
    icon="undo"
    text={inARow([asking, undoes])}
    verb={t('table-take-back-withdraw')}
    onclick={() => answer(false)}
  />
{:else}
  <Banner icon="undo" text={waiting} />
{/if}
