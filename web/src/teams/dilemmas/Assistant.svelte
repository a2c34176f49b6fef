<!-- @component Having any chat assistant write dilemmas: a prompt to copy, and a place for its reply. -->
<script lang="ts">
  import type { ChatText, Imported } from '#generated/protocol';
  import { copyText } from '../../lib/invite';
  import { Submission, notice } from '../../lib/notice.svelte';
  import type { DilemmasApi } from '../../net/dilemmas';
  import { Fetched } from '../../net/fetched.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import ImportReport from './ImportReport.svelte';

  interface Props {
    api: DilemmasApi;
    /** Such as "your team’s profile". */
    context: string;
    onclose: () => void;
  }

  const { api, context, onclose }: Props = $props();

  const submission = new Submission();
  const prompt = new Fetched<ChatText>(() => api.prompt());
  let shown = $state<HTMLElement>();
  let isCopied = $state(false);
  let reply = $state('');
  let imported = $state.raw<Imported>();

  async function copy(): Promise<void> {
    isCopied = shown !== undefined && (await copyText(shown));
    if (!isCopied)
      notice.show('This browser cannot copy for you. The prompt is selected, ready to copy.');
  }

  async function paste(): Promise<void> {
    imported = undefined;
    imported = await api.paste(reply);
    if (imported.faulty === 0) reply = '';
  }
</script>

<Sheet title="Ask a chat assistant" {onclose}>
  <p role="note">
    The prompt holds {context}. Whichever assistant you paste it into will receive that.
  </p>
  {#if prompt.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre
      class="well scrolls"
      role="region"
      aria-label="The prompt"
      tabindex="0"
      bind:this={shown}>{prompt.value.text}</pre>
    <button class="button" onclick={copy}>
      <Icon name={isCopied ? 'tick' : 'copy'} size={18} />{isCopied ? 'Copied' : 'Copy a prompt'}
    </button>
  {:else if prompt.failure}
    <p role="alert">{prompt.failure}</p>
  {/if}
  <label>
    <b>Paste the reply</b>
    <textarea
      class="field prose"
      rows="3"
      placeholder="All of it, just as it came"
      bind:value={reply}></textarea>
  </label>
  <button class="button go" disabled={!reply.trim()} onclick={() => submission.run(paste)}>
    Check and add
  </button>
  {#if imported}<ImportReport {imported} />{/if}
</Sheet>

<style>
  pre {
    max-height: 6.5em;
    padding-block: 8px;
    overflow-y: auto;
    font: 0.8125rem var(--sans);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  textarea {
    display: block;
    padding-block: 12px;
    resize: vertical;
  }
</style>
