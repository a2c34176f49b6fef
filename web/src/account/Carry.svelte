<!-- @component Makes a link that signs another browser in as me, and opens the table with this `code`. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { accountApi } from '../net/account';
  import { Fetched } from '../net/fetched.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { code, onclose }: { code?: string; onclose: () => void } = $props();

  const transfer = new Fetched(accountApi.offerTransfer);
</script>

<Sheet title={code ? t('account-carry-title') : t('account-add-device')} {onclose}>
  {#if transfer.value}
    <ShareLink
      path="/carry/{transfer.value.secret}{code ? `/${code}` : ''}"
      label={t('account-own-link')}
    >
      <h3>{t('account-carry-open')}</h3>
      <small>
        {t('account-carry-lasts', { minutes: Math.round(transfer.value.seconds / 60) })}
      </small>
    </ShareLink>
    <p>{t('account-carry-warning')}</p>
  {:else if transfer.failure}
    <p role="alert">{transfer.failure}</p>
  {/if}
  <button class="button" onclick={() => transfer.refresh()}>{t('account-carry-again')}</button>
</Sheet>

<style>
  p {
    padding: 0 4px;
  }
</style>
