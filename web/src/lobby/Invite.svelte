<!-- @component The table's code, and every way to pass it on. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import type { Game } from '../ui/game';
  import ShareLink from '../ui/ShareLink.svelte';

  const { info, game }: { info: TableMessage; game: Game } = $props();
</script>

<ShareLink path="/join/{info.code}" greeting="Come and play {game.name} with me:">
  <small>Table code</small>
  <b class="code">{info.code.slice(0, 3)} {info.code.slice(3)}</b>
  <small>
    {info.locked
      ? 'The table is locked.'
      : `Scan it, or send the link.${info.guarded ? ' You then let them in.' : ''}`}
  </small>
</ShareLink>

<style>
  .code {
    font-size: min(2.625rem, 9.5vw);
    letter-spacing: 1px;
    white-space: nowrap;
  }
</style>
