<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import type { Game } from '../ui/game';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    game: Game;
    wide: boolean;
    chosen: boolean;
    onclick: () => void;
  }

  const { game, wide, chosen, onclick }: Props = $props();
</script>

<button class={{ wide }} aria-pressed={chosen} style:background={game.tint} {onclick}>
  <div class="art"><game.Art /></div>
  <div class="grow">
    <h2>{game.name}</h2>
    <small>{game.tagline}</small>
    <small>{game.players}</small>
  </div>
  {#if chosen}<span class="tag"><Icon name="tick" size={13} />{t('home-tonight')}</span>{/if}
</button>

<style>
  button {
    --card: clamp(40px, 11.3vw, 54px);
    --mist: var(--ink);
    position: relative;
    display: grid;
    gap: 14px;
    padding: 18px 12px 12px;
    border-radius: var(--r-panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    transition: box-shadow var(--quick);
  }

  [aria-pressed='true'] {
    box-shadow:
      0 0 0 3px var(--felt),
      0 0 0 6px var(--lamp);
  }

  .tag {
    position: absolute;
    top: -10px;
    inset-inline-start: 12px;
  }

  h2 {
    font-size: min(1.375rem, 5.6vw);
  }

  .wide {
    --card: clamp(42px, 13vw, 66px);
    display: flex;
    flex-direction: row-reverse;
    grid-column: 1 / -1;
    align-items: center;
    min-height: 128px;
    padding-block: 16px;
    padding-inline: 16px 22px;
  }

  .wide h2 {
    margin-bottom: 2px;
    font-size: min(1.75rem, 6.6vw);
  }
</style>
