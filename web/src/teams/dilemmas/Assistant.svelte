<!-- @component Having any chat assistant write dilemmas: a prompt to copy, and a place for its reply. -->
<script lang="ts">
  import type { ChatText, Imported } from '#generated/protocol';
  import { copyText } from '../../lib/invite';
  import { t } from '../../lib/messages.svelte';
  import { Submission, notice } from '../../lib/notice.svelte';
  import type { DilemmasApi } from '../../net/dilemmas';
  import { Fetched } from '../../net/fetched.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import ImportReport from './ImportReport.svelte';

  interface Props {
    api: DilemmasApi;
    isForTeam: boolean;
    onclose: () => void;
  }

  const { api, isForTeam, onclose }: Props = $props();

  const submission = new Submission();
  const prompt = new Fetched<ChatText>(() => api.prompt());
  let shown = $state<HTMLElement>();
  let isCopied = $state(false);
  let reply = $state('');
  let imported = $state.raw<Imported>();

  async function copy(): Promise<void> {
    isCopied = shown !== undefined && (await copyText(shown));
    if (!isCopied) notice.show(t('dilemma-assistant-cannot-copy'));
  }

  async function paste(): Promise<void> {
    imported = undefined;
    imported = await api.paste(reply);
    if (imported.faulty === 0) reply = '';
  }
</script>

<Sheet title={t('dilemma-assistant')} {onclose}>
  <p role="note">
    {isForTeam ? t('dilemma-assistant-warning') : t('dilemma-assistant-warning-personal')}
  </p>
  {#if prompt.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre
      class="well scrolls"
      role="region"
      aria-label={t('dilemma-assistant-prompt')}
      tabindex="0"
      dir="ltr"
      bind:this={shown}>{prompt.value.text}</pre>
    <button class="button" onclick={copy}>
      <Icon name={isCopied ? 'tick' : 'copy'} size={18} />{isCopied
        ? t('dilemma-assistant-copied')
        : t('dilemma-assistant-copy')}
    </button>
  {:else if prompt.failure}
    <p role="alert">{prompt.failure}</p>
  {/if}
  <label>
    <b>{t('dilemma-assistant-reply')}</b>
    <textarea
      class="field prose"
      rows="3"
      dir="auto"
      placeholder={t('dilemma-assistant-reply-hint')}
      bind:value={reply}></textarea>
  </label>
  <button class="button go" disabled={!reply.trim()} onclick={() => submission.run(paste)}>
    {t('dilemma-assistant-add')}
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
