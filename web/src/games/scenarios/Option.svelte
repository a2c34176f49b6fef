<!-- @component One option: a button if it can be tapped, and plain text if not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Letter from './Letter.svelte';
  import Text from './Text.svelte';

  interface Props {
    option: number;
    text: string;
    /** Such as "Your first choice". */
    mark?: string | undefined;
    chosen?: boolean;
    /** Whether it is in the editor, where nothing is translated. */
    asTyped?: boolean;
    onclick?: (() => void) | undefined;
    children?: Snippet;
  }

  const {
    option,
    text,
    mark,
    chosen = false,
    asTyped = false,
    onclick,
    children,
  }: Props = $props();
</script>

{#snippet content()}
  <Letter {option} />
  <span class="grow wraps">
    {#if mark}<small class={{ lit: chosen }}>{mark}</small>{/if}
    <Text {text} {asTyped} />
    {@render children?.()}
  </span>
{/snippet}

{#if onclick}
  <button class="option" aria-pressed={chosen} {onclick}>{@render content()}</button>
{:else}
  <div class="option">{@render content()}</div>
{/if}

<style>
  .option {
    display: flex;
    align-items: start;
    gap: 10px;
    width: 100%;
    padding: 10px 12px;
    border: 1.5px solid transparent;
    border-radius: var(--r-control);
    background: var(--well);
  }

  span {
    align-self: center;
  }

  button.option {
    border-color: var(--line);
  }

  button[aria-pressed='true'] {
    border-color: var(--lamp);
    background: var(--lamp-wash);
  }

  small {
    font-weight: 700;
  }
</style>
