<!-- @component Says whom to pass a shared phone to. The page holds nobody's hand meanwhile. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import { t } from '../../lib/messages.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import type { GameScreens } from '../../ui/game';
  import Marked from '../../ui/Marked.svelte';
  import { lastDeed } from './words';

  const { table, screens, seat }: { table: LiveTable; screens: GameScreens; seat: Seat } = $props();

  const isOpening = $derived(table.phone.holder === seat);
</script>

<section class="page stack centred" aria-label={t('phone-curtain')}>
  <div class="row centred"><Avatar seat={table.seats[seat]} /></div>
  <h1 class="wraps" aria-live="polite">
    <Marked text={t('phone-pass-to', { name: table.name(seat) })}>
      {#snippet mark(words)}<span class="lit">{words}</span>{/snippet}
    </Marked>
  </h1>
  <small class="wraps">{lastDeed(table, screens)}</small>
  <!-- It is far from the dock, where the last player's thumb was. -->
  <button class="button go" disabled={isOpening} onclick={() => table.passPhone(seat)}>
    <span class="clipped">
      {isOpening ? t('phone-opening') : t('phone-i-am', { name: table.name(seat) })}
    </span>
  </button>
</section>

<style>
  section {
    --avatar: clamp(18px, 4.5vh, 44px);
    align-content: center;
  }

  h1 {
    font-size: clamp(1.5rem, 7.5vw, 2.5rem);
  }

  h1 span {
    display: block;
  }

  small {
    min-height: 2.6em;
  }
</style>
