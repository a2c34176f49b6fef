<!-- @component A page away from any table: a title, a way back, and a dock for notices and buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import BackToTable from './BackToTable.svelte';
  import Dock from './Dock.svelte';
  import Icon from './Icon.svelte';
  import Screen from './Screen.svelte';

  interface Props {
    title: string;
    subtitle?: string | undefined;
    back: string;
    children: Snippet;
    dock?: Snippet;
  }

  const { title, subtitle, back, children, dock }: Props = $props();
</script>

<Screen>
  <header class="row">
    <button class="icon-button" aria-label={t('ui-back')} onclick={() => route.go(back)}>
      <Icon name="back" />
    </button>
    <div class="grow centred">
      <h1 class="clipped"><bdi>{title}</bdi></h1>
      {#if subtitle}<small class="clipped"><bdi>{subtitle}</bdi></small>{/if}
    </div>
  </header>
  <BackToTable />
  <div class="page stack">{@render children()}</div>
  <Dock>{@render dock?.()}</Dock>
</Screen>

<style>
  header {
    flex: none;
    gap: 0;
    min-height: 54px;
    padding-block: 4px;
    padding-inline: 8px calc(8px + var(--tap));
  }

  h1 {
    font-size: 1.125rem;
  }

  .page > :global(h2) {
    padding: 8px 4px 0;
    font-size: 1.125rem;
  }
</style>
