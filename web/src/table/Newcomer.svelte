<!-- @component Asks the regulars whether someone may come in. -->
<script lang="ts">
  import type { NewcomerInfo } from '#generated/protocol';
  import { isolate } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Icon from '../ui/Icon.svelte';

  const { table, newcomer }: { table: LiveTable; newcomer: NewcomerInfo } = $props();

  const answer = (approve: boolean): void =>
    void table.send({ type: 'let_in', id: newcomer.id, approve });
</script>

<Banner
  icon="people"
  text="{isolate(newcomer.name)} asks to join"
  verb="Let in"
  main
  onclick={() => answer(true)}
>
  <button class="icon-button" aria-label="Turn {newcomer.name} away" onclick={() => answer(false)}>
    <Icon name="close" size={16} />
  </button>
</Banner>
