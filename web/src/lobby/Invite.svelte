<!-- @component The table's code, and every way to pass it on. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import type { Game } from '../ui/game';
  import ShareLink from '../ui/ShareLink.svelte';

  const { info, game }: { info: TableMessage; game: Game } = $props();
</script>

<ShareLink path="/join/{info.code}" greeting={t('lobby-greeting', { game: game.name })}>
  <small>{t('lobby-code')}</small>
  <b class="code" dir="ltr">{info.code.slice(0, 3)} {info.code.slice(3)}</b>
  <small>
    {info.locked ? t('lobby-locked') : t('lobby-how-to-invite', { guarded: info.guarded })}
  </small>
</ShareLink>

<style>
  .code {
    font-size: min(2.625rem, 9.5vw);
    letter-spacing: 1px;
    white-space: nowrap;
  }
</style>
