<!-- @component A globe, and the language in its own words, so that it can be found by someone who cannot read the page. -->
<script lang="ts">
  import { LANGUAGES } from 'virtual:languages';
  import { isScreen, pickedForScreen } from '../lib/language.svelte';
  import { language, t } from '../lib/messages.svelte';
  import { profile } from '../net/profile.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    /** As a line of a menu. Otherwise it is small, for a corner. */
    inMenu?: boolean;
    /** For someone other than the person at this browser. */
    other?: { name: string; language: string; pick: (tag: string) => void };
  }

  const { inMenu = false, other }: Props = $props();

  const label = $derived(other ? t('language-of', { name: other.name }) : t('language-label'));
  const tag = $derived(other?.language ?? language().tag);

  function pick(next: string): void {
    if (other) other.pick(next);
    else if (isScreen()) pickedForScreen.value = next;
    else profile.pickLanguage(next);
  }
</script>

<div class={['switch', inMenu ? 'item' : 'row']}>
  <Icon name="globe" size={inMenu ? 22 : 18} />
  {#if inMenu}<b class="grow wraps" aria-hidden="true">{label}</b>{/if}
  <small lang={tag} aria-hidden="true">{LANGUAGES.find((one) => one.tag === tag)?.name}</small>
  <select
    aria-label={label}
    value={tag}
    onchange={({ currentTarget }) => pick(currentTarget.value)}
  >
    {#each LANGUAGES as one (one.tag)}<option value={one.tag} lang={one.tag}>
        {one.name}
      </option>{/each}
  </select>
</div>

<style>
  .switch {
    position: relative;
    border-radius: var(--r-control);
  }

  .row {
    flex: none;
    gap: 4px;
    min-height: var(--tap);
    padding: 0 8px;
    color: var(--mist);
  }

  .item {
    border-radius: 0;
  }

  .switch:focus-within {
    outline: 3px solid var(--paper);
    outline-offset: -3px;
  }

  /* The browser's own list opens from a tap anywhere on it. */
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    font-size: 1rem;
    cursor: pointer;
  }
</style>
