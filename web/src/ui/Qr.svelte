<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../lib/messages.svelte';

  /** `label` names the link, if it is not an invitation. */
  const { text, label }: { text: string; label?: string | undefined } = $props();

  const code = $derived(encode(text, { border: 3 }));
  const modules = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg
  viewBox="0 0 {code.size} {code.size}"
  role="img"
  aria-label={label ? t('ui-qr-of', { link: label }) : t('ui-qr-of-invitation')}
  shape-rendering="crispEdges"
>
  <rect width={code.size} height={code.size} fill="#fff" />
  <path d={modules} fill="#29211c" />
</svg>

<style>
  svg {
    width: var(--qr, 104px);
    border-radius: 8px;
  }
</style>
