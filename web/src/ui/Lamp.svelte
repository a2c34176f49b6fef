<!-- @component The pendant lamp and the name under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, corner }: { children?: Snippet; corner?: Snippet } = $props();
</script>

<header class="centred">
  <svg width="390" height="180" aria-hidden="true">
    <linearGradient id="beam" x2="0" y2="1">
      <stop stop-color="#ffc35c" stop-opacity="0.4" />
      <stop offset="1" stop-color="#ffc35c" stop-opacity="0" />
    </linearGradient>
    <path d="M163 46h64l110 130H53z" fill="url(#beam)" />
    <path d="M194 0h2v20h-2zm-5 12h12v10h-12z" fill="var(--lamp-deep)" />
    <circle cx="195" cy="46" r="10" fill="#fff8e0" />
    <path d="M159 47a36 29 0 0 1 72 0z" fill="var(--lamp)" />
  </svg>
  <h1>Parlor</h1>
  {@render children?.()}
  <div>{@render corner?.()}</div>
</header>

<style>
  header {
    position: relative;
    min-height: 168px;
    margin: -4px -12px 0;
    padding: 64px 12px 0;
    overflow: hidden;
    isolation: isolate;
  }

  svg {
    position: absolute;
    top: 0;
    left: calc(50% - 195px);
    z-index: -1;
  }

  div {
    position: absolute;
    top: 4px;
    inset-inline-end: 4px;
  }

  h1 {
    font-size: 3.25rem;
  }
</style>
