<!-- @component An invitation's link, and every way to pass it on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { copyText, textMessageLink } from '../lib/invite';
  import { t } from '../lib/messages.svelte';
  import { notice } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { Reach } from '../net/address.svelte';
  import { profile } from '../net/profile.svelte';
  import Icon from './Icon.svelte';
  import Qr from './Qr.svelte';

  interface Props {
    path: string;
    /** Left out for a link that is not for sending to anyone. */
    greeting?: string;
    /** The name of the link, if it is not an invitation. */
    label?: string;
    children: Snippet;
  }

  const { path, greeting, label, children }: Props = $props();

  const reach = new Reach();
  const { address } = $derived(reach);
  let linkText = $state<HTMLElement>();
  let copied = $state('');

  const link = $derived(reach.link(path));
  const isLocalInvitation = $derived(!label && address?.may_change && link.startsWith('http:'));

  function share(): void {
    // Closing the share sheet also rejects.
    navigator.share({ text: greeting, url: link }).catch(() => undefined);
  }

  async function copy(): Promise<void> {
    if (linkText && (await copyText(linkText))) copied = link;
    else notice.show(t('ui-link-cannot-copy'));
  }
</script>

<section
  class={['paper stack', { pending: !address }]}
  aria-label={label ?? t('ui-link-invitation')}
>
  <div class="row">
    <div class="grow">{@render children()}</div>
    <div class="needs-address"><Qr text={link} {label} /></div>
  </div>
  <small class="link wraps needs-address" dir="ltr" bind:this={linkText}>{link}</small>
  {#if address && !address.shared}
    <small>{t('ui-link-local')}</small>
  {/if}
  <div class="row needs-address">
    {#if greeting && 'share' in navigator}
      <button class="button grow" onclick={share}>
        <Icon name="share" size={18} />{t('ui-link-share')}
      </button>
    {:else}
      <button class="button grow" onclick={copy}>
        <Icon name={copied === link ? 'tick' : 'copy'} size={18} />{copied === link
          ? t('ui-link-copied')
          : t('ui-link-copy')}
      </button>
    {/if}
    {#if greeting}<a
        class="button grow"
        href={textMessageLink(`${greeting} ${link}`, navigator.userAgent)}
      >
        <Icon name="chat" size={18} />{t('ui-link-text')}
      </a>{/if}
  </div>
  {#if isLocalInvitation && profile.isOperator}
    <button class="aside" onclick={() => route.go('/operator')}>{t('ui-link-far-away')}</button>
  {/if}
</section>

<style>
  section {
    gap: 8px;
  }

  .link {
    cursor: text;
    -webkit-user-select: all;
    user-select: all;
  }

  /* Until the server says where phones can reach it, the link could be a useless one. */
  .pending .needs-address {
    visibility: hidden;
  }
</style>
