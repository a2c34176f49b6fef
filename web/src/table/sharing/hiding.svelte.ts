import { untrack } from 'svelte';
import { notice } from '../../lib/notice.svelte';
import type { LiveTable } from '../../net/table.svelte';

/** Long enough to see one's card land. */
const LINGER_MS = 900;

/** Takes a hand off a shared phone once its player has had their turn. Call it while a component starts. */
export function hideBetweenTurns(table: LiveTable): void {
  const { phone } = table;
  const holder = $derived(phone.holder);
  const isReadyCheck = $derived(phone.latest?.ready !== undefined);
  const moment = $derived([phone.awaited, isReadyCheck, table.isBetweenMatches].join());

  /** Someone who picks the phone up out of turn keeps it until something changes for it. */
  let hasMovedOn = $state(false);
  $effect(() => {
    if (holder === null) return;
    const pickedUpAt = untrack(() => moment);
    hasMovedOn = false;
    $effect(() => {
      if (moment !== pickedUpAt) hasMovedOn = true;
    });
  });

  const isDone = $derived(
    holder !== null &&
      hasMovedOn &&
      (isReadyCheck || table.isBetweenMatches || !phone.awaited.includes(holder)),
  );
  let hasLingered = $state(false);
  $effect(() => {
    hasLingered = false;
    const timer = isDone ? setTimeout(() => (hasLingered = true), LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  });

  // An open sheet may be a hand that a challenge has won them a look at.
  const isFree = $derived(notice.sheets === 0 && !table.match?.busy);
  const request = $derived(table.info?.take_back);
  const othersMustAnswer = $derived(
    request?.seat === holder && phone.seats.some((seat) => request.awaiting.includes(seat)),
  );
  $effect(() => {
    if ((isDone && hasLingered && isFree) || othersMustAnswer) untrack(() => table.passPhone(null));
  });

  // Whoever wakes the phone may not be who put it down.
  $effect(() => {
    const hide = (): void => void (document.hidden && table.passPhone(null));
    document.addEventListener('visibilitychange', hide);
    return () => document.removeEventListener('visibilitychange', hide);
  });
}
