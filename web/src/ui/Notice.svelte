<!-- @component Shows the current notice just above its parent, which never scrolls. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { notice } from '../lib/notice.svelte';
  import Icon from './Icon.svelte';

  const { depth = 0 }: { depth?: number } = $props();
</script>

{#if notice.text && notice.sheets === depth}
  <div class="notice row" role="alert">
    <Icon name="warn" />
    <span class="grow wraps">{notice.text}</span>
    <button class="icon-button" aria-label={t('ui-dismiss')} onclick={() => notice.dismiss()}>
      <Icon name="close" size={16} />
    </button>
  </div>
{/if}

<style>
  .notice {
    position: absolute;
    inset: auto 12px calc(100% + 10px);
    z-index: 3;
    max-width: var(--column);
    margin: auto;
    padding-inline-start: 12px;
    border-radius: var(--r-control);
    background: var(--error);
    box-shadow: 0 6px 20px #0008;
    font-size: 0.9375rem;
    font-weight: 500;
    animation: rise var(--move) var(--ease);
    /* What it covers can still be tapped. */
    pointer-events: none;
  }

  span {
    padding: 8px 0;
  }

  button {
    pointer-events: auto;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 10px;
    }
  }
</style>
