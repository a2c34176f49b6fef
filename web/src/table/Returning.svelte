<!-- @component Asks a regular whether someone with no cookie is who they say. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isolate } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Icon from '../ui/Icon.svelte';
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
  const regular = $derived(isolate(table.person(place)?.name ?? ''));
</script>

<Banner
  icon="people"
  text="Is {regular} back, on another browser?"
  verb="Yes"
  main
  disabled={isFresh}
  onclick={() => answer(true)}
>
  <button class="icon-button" aria-label="Other answers" onclick={() => (isOpen = true)}>
    <Icon name="more" />
  </button>
</Banner>

{#if isOpen}
  <Sheet title="Is it {regular}?" onclose={() => (isOpen = false)}>
    <p class="wraps">
      Someone who gives their name as <b><bdi>{name}</bdi></b> is asking. They would see {regular}’s
      hand and choices, and get their results here, so make sure that it is them.
    </p>
    {#if place === table.info?.keeper_key}
      <p class="wraps">They would not own the table. That takes {regular}’s personal key.</p>
    {/if}
    <button class="button go" onclick={() => answer(true)}>Give them the seat</button>
    {#if letInAsNew}<button class="button" onclick={letInAsNew}>Let in as someone new</button>{/if}
    <button class="button" onclick={() => answer(false)}>No</button>
  </Sheet>
{/if}
