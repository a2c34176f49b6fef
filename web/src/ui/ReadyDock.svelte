<!-- @component The dock between rounds: say that I am ready, and see who is not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/messages.svelte';
  import { headcount } from '../lib/seats';
  import { list } from '../lib/words';
  import type { AnyMatch } from '../net/match.svelte';
  import Dock from './Dock.svelte';

  interface Props {
    match: AnyMatch;
    /** The number of the next round. */
    round: number;
    /** Whether that round settles a tie. */
    playOff?: boolean;
    onready: () => void;
    children?: Snippet;
  }

  const { match, round, playOff = false, onready, children }: Props = $props();

  const players = $derived(headcount(match.around.seats));
  const awaited = $derived(match.awaiting.map((seat) => match.name(seat)));
</script>

<Dock>
  <div class="centred">
    {@render children?.()}
    <small>{t('ui-ready-count', { count: players - awaited.length, players })}</small>
  </div>
  {#if match.isAwaited}
    <button class="button go" onclick={onready}>
      {playOff ? t('ui-ready-for-play-off') : t('ui-ready-for-round', { round })}
    </button>
  {:else}
    <button class="button" disabled>
      <span class="clipped">{t('ui-ready-waiting', { names: list(awaited) })}</span>
    </button>
  {/if}
</Dock>
