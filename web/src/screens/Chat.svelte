<script lang="ts">
  import type { LiveTable } from '../connection/table.svelte';
  import Counter from '../parts/Counter.svelte';
  import Sheet from '../parts/Sheet.svelte';

  const { table, onclose }: { table: LiveTable; onclose: () => void } = $props();

  const RESEND_MS = 1500;

  const { chat } = $derived(table);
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

<Sheet title="Chat" {onclose}>
  <div class="stack log" role="log" bind:this={log}>
    {#each chat.lines as { number, key, text } (number)}
      <p class="wraps"><small><bdi>{table.seatByKey(key)?.name}</bdi></small><bdi>{text}</bdi></p>
    {:else}
      <small>Nothing yet. The chat is deleted when the game or sitting ends.</small>
    {/each}
  </div>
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
</Sheet>

<style>
  .log {
    gap: 8px;
    max-height: 38dvh;
    padding: 0 4px;
    overflow-y: auto;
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
