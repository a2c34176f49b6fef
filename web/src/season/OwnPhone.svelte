<!-- @component A link that signs a phone in as someone whom I have added. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/messages.svelte';
  import { companionApi } from '../net/account';
  import { Fetched } from '../net/fetched.svelte';
  import ShareLink from '../ui/ShareLink.svelte';

  const { code, key }: { code: string; key: number } = $props();

  // Each new link ends the one before, so news from the table must not make another.
  const link = new Fetched(() => untrack(() => companionApi.link(code, key)));
</script>

{#if link.value}
  <ShareLink path="/carry/{link.value.secret}/{code}" label={t('season-own-phone-link')}>
    <h3>{t('season-own-phone-open')}</h3>
    <small>{t('season-own-phone-once')}</small>
  </ShareLink>
  <p>{t('season-own-phone-carries')}</p>
{:else if link.failure}
  <p role="alert">{link.failure}</p>
  <button class="button" onclick={() => link.refresh()}>{t('season-retry')}</button>
{/if}
