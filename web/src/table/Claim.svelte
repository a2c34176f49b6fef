<!-- @component Asks the host whether someone may have an absent player's seat. It waits to be opened, because the host may be in mid-tap. -->
<script lang="ts">
  import type { ClaimInfo } from '#generated/protocol';
  import { isolate } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { table, claim }: { table: LiveTable; claim: ClaimInfo } = $props();

  let open = $state(false);
  const owner = $derived(isolate(table.person(claim.key)?.name ?? ''));
  const answer = (approve: boolean): void =>
    void table.send({ type: 'answer_claim', id: claim.id, approve });
</script>

<Banner
  icon="people"
  text="Someone asks for {owner}’s seat"
  verb="Answer"
  main
  onclick={() => (open = true)}
/>

{#if open}
  <Sheet title="Give {owner}’s seat back?" onclose={() => (open = false)}>
    <p class="wraps">
      Someone who gives their name as <b><bdi>{claim.name}</bdi></b> is asking for it, from a new
      browser. They would see
      {owner}’s hand and choices, and get their results here, so make sure that it is them.
    </p>
    {#if claim.key === table.info?.keeper_key}
      <p class="wraps">
        {table.info.lasts
          ? `The table itself stays with ${owner}’s old browser.`
          : 'They would own the table too.'}
      </p>
    {/if}
    <button class="button go" onclick={() => answer(true)}>Give them the seat</button>
    <button class="button" onclick={() => answer(false)}>No</button>
  </Sheet>
{/if}
