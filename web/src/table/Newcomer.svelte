<!-- @component Asks a regular whether someone may come in, who may be a regular under another name. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { isolate } from '../lib/messages.svelte';
  import Banner from '../ui/Banner.svelte';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    info: TableMessage;
    name: string;
    answer: (approve: boolean, place?: number) => void;
  }

  const { info, name, answer }: Props = $props();

  let isOpen = $state(false);
  const away = $derived(info.regulars.filter(({ online, sent_away }) => !online && !sent_away));
</script>

<Banner
  icon="people"
  text="{isolate(name)} asks to join"
  verb="Let in"
  main
  onclick={() => answer(true)}
>
  <button class="icon-button" aria-label="Other answers" onclick={() => (isOpen = true)}>
    <Icon name="more" />
  </button>
</Banner>

{#if isOpen}
  <Sheet title="Who is {isolate(name)}?" onclose={() => (isOpen = false)}>
    {#if away.length > 0}
      <p>If they have played here, pick them, and they get their place and results back.</p>
      <div class="well">
        {#each away as regular (regular.key)}
          <MenuItem icon="people" label={regular.name} onclick={() => answer(true, regular.key)} />
        {/each}
      </div>
    {/if}
    <button class="button" onclick={() => answer(true)}>Let in as someone new</button>
    <button class="button" onclick={() => answer(false)}>Turn them away</button>
  </Sheet>
{/if}
