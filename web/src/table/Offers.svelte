<!-- @component What is offered to someone whom only this browser knows: a better browser, or a key. -->
<script lang="ts">
  import MoveSeat from '../account/MoveSeat.svelte';
  import PersonalKey from '../account/PersonalKey.svelte';
  import { t } from '../lib/messages.svelte';
  import Banner from '../ui/Banner.svelte';
  import Icon from '../ui/Icon.svelte';
  import { declined, type Offer } from './offers';

  const { offer, code }: { offer: Offer | undefined; code: string } = $props();

  const banners = $derived({
    browser: {
      icon: 'phone',
      text: t('table-offer-browser'),
      verb: t('table-offer-browser-accept'),
    },
    key: { icon: 'lock', text: t('table-offer-key'), verb: t('table-offer-key-accept') },
  } as const);

  let opened = $state<Offer>();
  const onclose = (): void => void (opened = undefined);
</script>

{#if offer}
  <Banner {...banners[offer]} onclick={() => (opened = offer)}>
    <button
      class="icon-button"
      aria-label={t('table-offer-decline')}
      onclick={() => (declined.value = [...declined.value, offer])}
    >
      <Icon name="close" size={16} />
    </button>
  </Banner>
{/if}
{#if opened === 'browser'}<MoveSeat {code} {onclose} />{/if}
{#if opened === 'key'}<PersonalKey {onclose} />{/if}
