<!-- @component Makes my personal key, and shows it the one time that it can be shown. -->
<script lang="ts">
  import { copyText } from '../lib/invite';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { accountApi } from '../net/account';
  import { profile } from '../net/profile.svelte';
  import Icon from '../ui/Icon.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const submission = new Submission();
  let key = $state('');
  let shown = $state<HTMLElement>();
  let isCopied = $state(false);

  async function make(): Promise<void> {
    ({ key } = await accountApi.makeKey());
    profile.hasKey = true;
  }

  async function copy(): Promise<void> {
    isCopied = shown !== undefined && (await copyText(shown));
  }
</script>

<Sheet title={t('account-key-title')} {onclose}>
  {#if key}
    <section class="paper stack centred" aria-label={t('account-key-shown')}>
      <b class="key" dir="ltr" translate="no" bind:this={shown}>{key}</b>
      <div class="row">
        <button class="button grow" onclick={copy}>
          <Icon name={isCopied ? 'tick' : 'copy'} size={18} />{isCopied
            ? t('account-key-copied')
            : t('account-key-copy')}
        </button>
        <a class="button grow" href="data:text/plain,{key}" download="{t('account-key-file')}.txt">
          <Icon name="download" size={18} />{t('account-key-save')}
        </a>
      </div>
    </section>
    <p>{t('account-key-advice')}</p>
    <button class="button go" onclick={onclose}>{t('account-key-kept')}</button>
  {:else}
    <p>{t('account-key-about')}</p>
    {#if profile.hasKey}
      <p>{t('account-key-exists')}</p>
    {/if}
    <button class="button go" onclick={() => submission.run(make)}>
      {profile.hasKey ? t('account-key-replace') : t('account-key-make')}
    </button>
  {/if}
</Sheet>

<style>
  .key {
    font: 700 min(1.375rem, 5.2vw) monospace;
    white-space: nowrap;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
