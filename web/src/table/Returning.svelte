<!-- @component Asks a regular whether someone with no cookie is who they say. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Icon from '../ui/Icon.svelte';
  import Marked from '../ui/Marked.svelte';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    table: LiveTable;
    /** The key of the regular whose place they would get. */
    place: number;
    /** What they call themselves. */
    name: string;
    answer: (isThem: boolean) => void;
    /** For someone who may only have the same name. */
    letInAsNew?: () => void;
  }

  const { table, place, name, answer, letInAsNew }: Props = $props();

  /** It appears unasked, perhaps under a finger that was aimed at something else. */
  const READING_MS = 700;

  let isOpen = $state(false);
  let isFresh = $state(true);
  onMount(() => void setTimeout(() => (isFresh = false), READING_MS));
  const regular = $derived(table.person(place)?.name ?? '');
</script>

<Banner
  icon="people"
  text={t('table-is-back', { regular })}
  verb={t('table-is-back-yes')}
  main
  disabled={isFresh}
  onclick={() => answer(true)}
>
  <button class="icon-button" aria-label={t('table-other-answers')} onclick={() => (isOpen = true)}>
    <Icon name="more" />
  </button>
</Banner>

{#if isOpen}
  <Sheet title={t('table-is-it', { regular })} onclose={() => (isOpen = false)}>
    <p class="wraps">
      <Marked text={t('table-claim-warning', { name, regular })} />
    </p>
    {#if place === table.info?.keeper_key}
      <p class="wraps">{t('table-claim-not-owner', { regular })}</p>
    {/if}
    <button class="button go" onclick={() => answer(true)}>{t('table-give-seat')}</button>
    {#if letInAsNew}<button class="button" onclick={letInAsNew}>
        {t('table-let-in-as-new')}
      </button>{/if}
    <button class="button" onclick={() => answer(false)}>{t('table-is-back-no')}</button>
  </Sheet>
{/if}
