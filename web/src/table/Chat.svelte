<!-- @component Every way to talk at a table: voice, reactions and chat. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Reaction } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { REACTIONS } from '../lib/reactions';
  import { inARow } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Countdown from '../ui/Countdown.svelte';
  import Counter from '../ui/Counter.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import VoicePanel from './VoicePanel.svelte';

  const { table }: { table: LiveTable } = $props();

  const { chat } = $derived(table);
  const onclose = (): void => void (chat.opened = null);
  const speech = $derived(table.match?.message.speech ?? 'free');
  $effect(() => {
    if (chat.lines.length > 0) untrack(() => chat.markRead());
  });

  function react(reaction: string): void {
    table.send({ type: 'react', reaction: reaction as Reaction });
    onclose();
  }

  let log = $state<HTMLElement>();
  $effect(() => {
    if (chat.lines.length + chat.sending.length > 0) log?.scrollTo({ top: log.scrollHeight });
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (speech === 'free') chat.send();
  }
</script>

<Sheet title={t('chat-title')} typing={chat.opened === 'to-type'} {onclose}>
  {#snippet pinned()}
    <!-- While several are awaited and the chat is free, talking is part of the game. -->
    {#if table.isMyTurn && (speech !== 'free' || !table.info?.drop_in)}
      <div class="turn">
        <Banner
          icon="bell"
          text={t('chat-your-turn')}
          verb={t('chat-play')}
          main
          onclick={onclose}
        />
        {#if table.match?.message.turn_ends !== undefined && table.info?.tempo?.turn_seconds}
          <div class="row clock">
            <Countdown
              {table}
              endsAt={table.match.message.turn_ends}
              seconds={table.info.tempo.turn_seconds}
            />
          </div>
        {/if}
      </div>
    {/if}
  {/snippet}
  <VoicePanel {table} />
  {#if speech !== 'silent'}
    <div class="reactions" role="group" aria-label={t('chat-reactions')}>
      {#each Object.entries(REACTIONS) as [reaction, { emoji, label }] (reaction)}
        <button aria-label={label} onclick={() => react(reaction)}>{emoji}</button>
      {/each}
    </div>
  {/if}
  <div class="stack log scrolls" role="log" bind:this={log}>
    {#each chat.lines as { number, key, name, text } (number)}
      <p class="wraps">
        <small><bdi>{table.person(key)?.name ?? name}</bdi></small><bdi>{text}</bdi>
      </p>
    {:else}
      <small>
        {inARow([t('chat-empty'), table.info?.drop_in && t('chat-not-kept')])}
      </small>
    {/each}
    {#each chat.sending as text, index (index)}
      <p class="wraps"><small>{t('chat-sending')}</small><bdi>{text}</bdi></p>
    {/each}
  </div>
  {#snippet footer()}
    {#if speech !== 'free'}
      <p class="centred" role="status">
        {speech === 'silent' ? t('chat-closed') : t('chat-reactions-only')}
      </p>
    {/if}
    <!-- The field stays while the chat is closed, or someone else's move would take the keyboard away. -->
    <form class="row" onsubmit={submit}>
      <input
        class="field prose grow"
        aria-label={t('chat-message')}
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        bind:value={chat.draft}
      />
      <button class="button go" disabled={speech !== 'free'}>{t('chat-send')}</button>
    </form>
    <div class="row count"><Counter text={chat.draft} limit={280} /></div>
  {/snippet}
</Sheet>

<style>
  .log {
    gap: 8px;
    max-height: 30dvh;
    padding: 0 4px;
    overflow-y: auto;
  }

  .reactions {
    display: flex;
    justify-content: space-around;
  }

  .reactions button {
    width: 48px;
    height: 48px;
    font: 1.875rem var(--emoji);
    text-align: center;
  }

  form {
    --button-height: 48px;
  }

  input {
    margin: 0;
  }

  .turn {
    flex: none;
  }

  .clock {
    padding: 0 16px 6px;
  }

  .count {
    min-height: 18px;
    margin: -6px 4px -10px;
  }
</style>
