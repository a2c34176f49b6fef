<!-- @component One house rule: a few values side by side, and a line that explains the chosen one. -->
<script lang="ts" generics="T">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    options: readonly { value: T; label: string; hint?: string; locked?: boolean }[];
    value: T;
    /** Left out when the rule may be read but not changed. */
    onchange?: ((value: T) => void) | undefined;
  }

  const { label, options, value, onchange }: Props = $props();
  const chosen = $derived(options.find((option) => option.value === value));
</script>

<div class="choice" role="group" aria-label={label}>
  <div class="row">
    <b class="grow">{label}</b>
    {#if !onchange && chosen}<span class="tag">{chosen.label}</span>{/if}
  </div>
  {#if onchange}
    <div class="options">
      {#each options as option, index (index)}
        <button
          aria-pressed={option === chosen}
          disabled={option.locked}
          onclick={() => onchange(option.value)}
        >
          {#if option.locked}<Icon name="lock" size={14} />{/if}{option.label}
        </button>
      {/each}
    </div>
  {/if}
  {#if chosen?.hint}<small class="wraps">{chosen.hint}</small>{/if}
</div>

<style>
  .choice {
    display: grid;
    gap: 6px;
    padding: 4px;
  }

  .tag {
    max-width: 60%;
    white-space: normal;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--r-control);
    background: var(--well);
  }

  button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-width: min-content;
    min-height: var(--tap);
    padding: 0 6px;
    border-radius: var(--r-control);
    color: var(--mist);
    font-size: 0.9375rem;
    font-weight: 700;
    text-align: center;
    transition: background var(--quick);
  }

  /* A lock needs more room than its label alone. */
  .options:has(:disabled) {
    flex-wrap: nowrap;
  }

  .options:has(:disabled) button {
    flex: auto;
    min-width: 0;
  }

  button:disabled {
    color: #8d9994;
    font-weight: 400;
  }

  [aria-pressed='true'] {
    background: var(--paper);
    color: var(--ink);
  }
</style>
