<!-- @component Tells a returning player what was played while they were away, for them or by the others. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '#generated/engine';
  import { t } from '../lib/messages.svelte';
  import type { Who } from '../lib/seats';
  import type { Match } from '../net/match.svelte';
  import { noteVisit, visitTo } from '../net/visits';
  import Banner from '../ui/Banner.svelte';
  import type { GameScreens } from '../ui/game';
  import Sheet from '../ui/Sheet.svelte';

  const { tableId, match, screens }: { tableId: string; match: Match; screens: GameScreens } =
    $props();

  /** The screen itself tells the last move. */
  const WORTH_TELLING = 2;
  const OFFERED_MS = 30_000;

  let visibility = $state(document.visibilityState);
  let away = $state.raw<{ after: number; upTo: number }>();
  let seen = untrack(() => visitTo(tableId).seenSeq ?? match.message.seq);
  let wasHidden = false;
  $effect(() => {
    const { seq } = match.message;
    const upTo = wasHidden ? seq : match.arrivedAt;
    wasHidden = visibility === 'hidden';
    if (wasHidden) return;
    if (upTo > seen) away = { after: seen, upTo };
    seen = seq;
    untrack(() => noteVisit(tableId, { seenSeq: seq }));
  });

  // On a small phone the banner takes room from the piles.
  $effect(() => {
    const timer = away && setTimeout(() => (away = undefined), OFFERED_MS);
    return () => clearTimeout(timer);
  });

  const tell = (events: unknown[], who: (seat: Seat) => Who): string[] =>
    screens.narrate?.(events, who, match.view) ?? [];
  const forMe = $derived(
    tell(match.message.stood_in ?? [], (seat) =>
      seat === match.seat ? { name: t('table-your-stand-in'), you: false } : match.who(seat),
    ),
  );
  // A shared phone is always away from someone, and a finished match shows its result.
  const missed = $derived(
    away && match.seat !== null && !match.message.sharing && !match.outcome
      ? match.between(Math.max(away.after, match.acted), away.upTo)
      : undefined,
  );
  const since = $derived(tell(missed?.events ?? [], (seat) => match.who(seat)));

  /** The `acted` up to which I have read what was played for me. */
  let read = $state(-1);
  const isStoodIn = $derived(forMe.length > 0 && read < match.acted);
  let reading = $state.raw<{ forMe: string[]; since: string[]; isWhole: boolean }>();

  function open(): void {
    reading = { forMe: isStoodIn ? forMe : [], since, isWhole: missed?.isWhole ?? true };
    [read, away] = [match.acted, undefined];
  }
  const close = (): void => (reading = undefined);
</script>

<svelte:document bind:visibilityState={visibility} />

{#snippet sentences(all: string[])}
  <ol class="well">
    {#each all as sentence, index (index)}<li class="item wraps">{sentence}</li>{/each}
  </ol>
{/snippet}

{#if isStoodIn}
  <Banner icon="bot" text={t('table-stood-in')} verb={t('table-see-missed')} onclick={open} />
{:else if since.length >= WORTH_TELLING}
  <Banner icon="clock" text={t('table-missed-moves')} verb={t('table-see-missed')} onclick={open} />
{/if}

{#if reading}
  <Sheet
    title={reading.forMe.length > 0 ? t('table-played-for-you') : t('table-while-away')}
    onclose={close}
  >
    {#if reading.forMe.length > 0}
      {@render sentences(reading.forMe)}
      {#if reading.since.length > 0}<h3>{t('table-since-then')}</h3>{/if}
    {/if}
    {#if reading.since.length > 0}
      {#if !reading.isWhole}<small>{t('table-latest-moves')}</small>{/if}
      {@render sentences(reading.since)}
    {/if}
    <button class="button go" onclick={close}>{t('table-missed-close')}</button>
  </Sheet>
{/if}

<style>
  li {
    padding: 8px 0;
  }
</style>
