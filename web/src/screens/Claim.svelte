<!-- @component Asks the host whether someone may have an absent player's seat. -->
<script lang="ts">
  import type { ClaimInfo } from '#generated/protocol';
  import type { LiveTable } from '../connection/table.svelte';
  import { isolate } from '../lib/words';
  import Sheet from '../parts/Sheet.svelte';

  const { table, claim }: { table: LiveTable; claim: ClaimInfo } = $props();

  const owner = $derived(isolate(table.seatByKey(claim.key)?.name ?? ''));
  const answer = (approve: boolean): void =>
    table.send({ type: 'answer_claim', id: claim.id, approve });
</script>

<Sheet title="Give {owner}’s seat back?" onclose={() => answer(false)} floating>
  <p class="wraps">
    Someone who gives their name as <b><bdi>{claim.name}</bdi></b> is asking for it, from a new
    browser. They would see
    {owner}’s hand and choices, so make sure that it is them.
  </p>
  <button class="button go" onclick={() => answer(true)}>Give them the seat</button>
  <button class="button" onclick={() => answer(false)}>No</button>
</Sheet>
