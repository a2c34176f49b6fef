<!-- @component Every way to talk at a table: voice, reactions and chat. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Reaction } from '#generated/protocol';
  import type { LiveTable } from '../connection/table.svelte';
  import Counter from '../parts/Counter.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import VoicePanel from '../voice/VoicePanel.svelte';
  import { REACTIONS } from './reactions';

  const {
    table,
    typing = false,
    onclose,
  }: { table: LiveTable; typing?: boolean; onclose: () => void } = $props();

  const RESEND_MS = 1500;

  const { chat } = $derived(table);
  const speech = $derived(table.info?.adjourned ? 'silent' : (table.view?.speech ?? 'free'));
  onMount(() => {
    [chat.isOpen, chat.unread] = [true, false];
    return () => (chat.isOpen = false);
  });

  function react(reaction: string): void {
    table.send({ type: 'react', reaction: reaction as Reaction });
    onclose();
  }

  let sent = { text: '', at: 0 };
  let log = $state<HTMLElement>();
  $effect(() => {
    if (chat.lines.length > 0) log?.scrollTo({ top: log.scrollHeight });
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // The draft stays until it comes back, and a double tap must not send it twice meanwhile.
    if (!chat.draft.trim() || (chat.draft === sent.text && Date.now() - sent.at < RESEND_MS))
      return;
    sent = { text: chat.draft, at: Date.now() };
    table.send({ type: 'chat', text: chat.draft });
  }
</script>

<Sheet title="Table talk" {typing} {onclose}>
  <VoicePanel {table} />
  {#if speech !== 'silent'}
    <div class="reactions" role="group" aria-label="Reactions">
      {#each Object.entries(REACTIONS) as [reaction, { emoji, label }] (reaction)}
        <button aria-label={label} onclick={() => react(reaction)}>{emoji}</button>
      {/each}
    </div>
  {/if}
  <div class="stack log scrolls" role="log" bind:this={log}>
    {#each chat.lines as { number, key, text } (number)}
      <p class="wraps">
        <small><bdi>{table.seatByKey(key)?.name ?? 'Former player'}</bdi></small><bdi>{text}</bdi>
      </p>
    {:else}
      <small>
        No messages yet. Only those with a seat see them, and they are deleted when {table.info
          ?.drop_in
          ? 'the game or sitting ends'
          : 'the table closes'}.
      </small>
    {/each}
  </div>
  {#if speech === 'free'}
    <form class="row" onsubmit={submit}>
      <input
        class="field prose grow"
        aria-label="Message"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        bind:value={chat.draft}
      />
      <button class="button go">Send</button>
    </form>
    <div class="row"><Counter text={chat.draft} limit={280} /></div>
  {:else}
    <p class="centred" role="status">
      {speech === 'silent'
        ? 'The chat is closed just now.'
        : 'Only reactions for now: your cards do the talking.'}
    </p>
  {/if}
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

  div.row {
    min-height: 18px;
    margin: -6px 4px -10px;
  }
</style>
