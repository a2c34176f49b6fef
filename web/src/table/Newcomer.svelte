<!-- @component Asks a regular whether someone may come in, who may be a regular under another name. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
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
  text={t('table-asks-to-join', { name })}
  verb={t('table-let-in')}
  main
  onclick={() => answer(true)}
>
  <button class="icon-button" aria-label={t('table-other-answers')} onclick={() => (isOpen = true)}>
    <Icon name="more" />
  </button>
</Banner>

{#if isOpen}
  <Sheet title={t('table-who-is', { name })} onclose={() => (isOpen = false)}>
    {#if away.length > 0}
      <p>{t('table-pick-regular')}</p>
      <div class="well">
        {#each away as regular (regular.key)}
          <MenuItem icon="people" label={regular.name} onclick={() => answer(true, regular.key)} />
        {/each}
      </div>
    {/if}
    <button class="button" onclick={() => answer(true)}>{t('table-let-in-as-new')}</button>
    <button class="button" onclick={() => answer(false)}>{t('table-turn-away')}</button>
  </Sheet>
{/if}
