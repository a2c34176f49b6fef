<!-- @component Carries my seat to where this phone does better: its real browser, or the HTTPS link. -->
<script lang="ts">
  import { IS_IN_APP } from '../lib/browsers';
  import { t } from '../lib/messages.svelte';
  import { inRealBrowser } from '../lib/real-browser';
  import { accountApi } from '../net/account';
  import { Reach } from '../net/address.svelte';
  import { Fetched } from '../net/fetched.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { code, onclose }: { code: string; onclose: () => void } = $props();

  const [transfer, reach] = [new Fetched(accountApi.offerTransfer), new Reach()];
  const path = $derived(`/carry/${transfer.value?.secret}/${code}`);
</script>

<Sheet
  title={IS_IN_APP ? t('account-move-browser-title') : t('account-move-secure-title')}
  {onclose}
>
  {#if transfer.failure}
    <p role="alert">{transfer.failure}</p>
    <button class="button" onclick={() => transfer.refresh()}>{t('ui-try-again')}</button>
  {:else if transfer.value && reach.address && IS_IN_APP}
    <p>{t('account-move-browser-why')}</p>
    <a class="button go" href={inRealBrowser(reach.link(path), navigator.userAgent)}>
      {t('account-move-browser')}
    </a>
    <ShareLink {path} label={t('account-own-link')}>
      <h3>{t('account-move-stuck')}</h3>
      <small>{t('account-move-stuck-advice')}</small>
    </ShareLink>
  {:else if transfer.value && reach.address}
    <p>{t('account-move-secure-why')}</p>
    <a class="button go" href={reach.link(path)}>{t('account-move-secure')}</a>
  {/if}
</Sheet>
