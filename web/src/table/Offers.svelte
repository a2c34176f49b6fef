<!-- @component What is offered to someone whom only this browser knows: a better browser, or a key. -->
<script lang="ts">
  import MoveSeat from '../account/MoveSeat.svelte';
  import PersonalKey from '../account/PersonalKey.svelte';
  import Banner from '../ui/Banner.svelte';
  import Icon from '../ui/Icon.svelte';
  import { declined, type Offer } from './offers';

  const { offer, code }: { offer: Offer | undefined; code: string } = $props();

  const WORDS = {
    browser: { icon: 'phone', text: 'This app may forget you', verb: 'Move' },
    key: { icon: 'lock', text: 'Never lose your place', verb: 'Get a key' },
  } as const;

  let opened = $state<Offer>();
  const onclose = (): void => void (opened = undefined);
</script>

{#if offer}
  <Banner {...WORDS[offer]} onclick={() => (opened = offer)}>
    <button
      class="icon-button"
      aria-label="No, thanks"
      onclick={() => (declined.value = [...declined.value, offer])}
    >
      <Icon name="close" size={16} />
    </button>
  </Banner>
{/if}
{#if opened === 'browser'}<MoveSeat {code} {onclose} />{/if}
{#if opened === 'key'}<PersonalKey {onclose} />{/if}
