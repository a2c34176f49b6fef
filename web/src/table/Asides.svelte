<!-- @component What passes at a table and is gone again: reactions, messages, nudges, and who has left or become host. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/messages.svelte';
  import { vibrate } from '../lib/motion';
  import { REACTIONS, wear } from '../lib/reactions';
  import { chime } from '../lib/sound.svelte';
  import { inARow } from '../lib/words';
  import type { Incoming } from '../net/connection.svelte';
  import { explain } from '../net/refusals';
  import type { LiveTable } from '../net/table.svelte';
  import { newsOf } from './news';

  const { table }: { table: LiveTable } = $props();

  const SHOWN_MS = 4500;
  const MAX_SHOWN = 3;

  let shown = $state.raw<{ text: string; emoji?: string }[]>([]);
  const name = (key: number): string => table.person(key)?.name ?? '';

  function show(text: string, emoji?: string): void {
    const aside = { text, emoji };
    shown = [...shown, aside].slice(-MAX_SHOWN);
    setTimeout(() => (shown = shown.filter((other) => other !== aside)), SHOWN_MS);
  }

  function tellNudge(from: number, to: number): string {
    return to === table.myKey
      ? t('table-nudged-you', { name: name(from) })
      : t('table-nudged', { name: name(from), you: from === table.myKey, other: name(to) });
  }

  function follow(event: Incoming): void {
    const { info } = table;
    if (event.type === 'reaction') {
      const { emoji, label } = REACTIONS[event.reaction];
      show(t('table-said', { name: name(event.key), words: label }), emoji);
      wear(event.key, event.reaction);
    } else if (event.type === 'chat' && !event.whole && !table.chat.opened) {
      event.lines.forEach(({ key, text }) =>
        show(t('table-said', { name: name(key), words: text })),
      );
    } else if (event.type === 'take_back_refused') {
      const refused = t('table-no-take-back', { name: table.name(event.seat) });
      show(inARow([refused, explain(event.reason)]));
    } else if (event.type === 'nudged' && table.isOnMyPhone(event.to)) {
      show(tellNudge(event.from, event.to), '👋');
      chime();
      vibrate([200]);
    } else if (event.type === 'nudged') {
      show(tellNudge(event.from, event.to));
    } else if (event.type === 'table' && info) {
      newsOf(info, event).forEach((text) => show(text));
    }
  }

  $effect(() => untrack(() => table.connection.listen(follow)));
</script>

<div class={['asides', { tv: table.onTv, 'beside-hint': table.info?.hints }]} aria-live="polite">
  {#each shown as aside (aside)}
    <p class="paper row">
      {#if aside.emoji}<span class="emoji" aria-hidden="true">{aside.emoji}</span>{/if}
      <span class="wraps said">{aside.text}</span>
    </p>
  {/each}
</div>

<style>
  .asides {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 5px) 56px auto;
    z-index: 3;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 4px;
    font-size: 0.875rem;
    pointer-events: none;
  }

  .beside-hint {
    inset-inline: 100px 8px;
  }

  .tv {
    top: 2vh;
    inset-inline: auto 2vh;
    justify-items: end;
    font-size: 3vh;
  }

  p {
    gap: 0.4em;
    max-width: 100%;
    min-height: 3em;
    padding: 0 0.8em;
    border-radius: 1.5em;
    animation: drop var(--move) var(--ease);
  }

  .emoji {
    flex: none;
    font: 1.8em var(--emoji);
  }

  @keyframes drop {
    from {
      opacity: 0;
      scale: 0.8;
    }
  }

  .said {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
