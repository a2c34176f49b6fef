<!-- @component A line of news under the top bar, with at most one thing to do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { IconName } from './art';
  import Icon from './Icon.svelte';

  interface Props {
    icon: IconName;
    text: string;
    verb?: string | undefined;
    main?: boolean;
    disabled?: boolean;
    onclick?: () => void;
    /** Goes at its end, such as a way to say no. */
    children?: Snippet;
  }

  const { icon, text, verb, main = false, disabled = false, onclick, children }: Props = $props();
</script>

<div class="row" role="status">
  <Icon name={icon} /><b class="grow wraps">{text}</b>
  {#if verb}<button class={['button', { go: main }]} {disabled} {onclick}>{verb}</button>{/if}
  {@render children?.()}
</div>

<style>
  div {
    --button-height: var(--tap);
    flex: none;
    min-height: 52px;
    margin: 0 max(12px, (100% - var(--column)) / 2) 4px;
    padding-block: 4px;
    padding-inline: 12px 4px;
    border-radius: 18px;
    background: var(--night);
    font-size: 0.9375rem;
  }

  button {
    padding: 0 12px;
    font-size: inherit;
  }
</style>
