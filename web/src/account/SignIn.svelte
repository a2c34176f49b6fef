<!-- @component Signs this browser in with a personal key, and goes on to the table with this `code`. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { accountApi } from '../net/account';
  import { profile } from '../net/profile.svelte';
  import Marked from '../ui/Marked.svelte';
  import Page from '../ui/Page.svelte';

  const { code }: { code: string | undefined } = $props();

  const submission = new Submission();
  const next = $derived(code ? `/join/${encodeURIComponent(code)}` : '/');
  let typed = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.run(async () => {
      await accountApi.signIn(typed);
      await profile.checkCookie();
      route.replace(next);
    });
  }
</script>

<Page title={t('account-sign-in-title')} back={next}>
  <form class="stack" onsubmit={submit}>
    <label>
      {t('account-sign-in-key')}
      <input
        class="field"
        bind:value={typed}
        dir="ltr"
        placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
      />
    </label>
    {#if profile.name !== null}
      <p class="wraps"><Marked text={t('account-sign-in-warning', { name: profile.name })} /></p>
    {/if}
    <button class="button go">{t('account-sign-in')}</button>
  </form>
  <h2>{t('account-no-key')}</h2>
  <p>{t('account-no-key-advice')}</p>
</Page>

<style>
  input {
    font-size: min(1.25rem, 5vw);
  }
</style>
