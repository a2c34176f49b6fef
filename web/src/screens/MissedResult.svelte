<!-- @component How the last match ended, for someone who had not yet looked when the host moved on. -->
<script lang="ts">
  import type { Placing } from '../connection/table.svelte';
  import Avatar from '../parts/Avatar.svelte';
  import Sheet from '../parts/Sheet.svelte';

  const { placings, onclose }: { placings: Placing[]; onclose: () => void } = $props();
</script>

<Sheet title="How the last match ended" {onclose} floating>
  <ol class="well">
    {#each placings as { seat, place } (seat.key)}
      <li class="item">
        <h3>{place}</h3>
        <Avatar {seat} /><b class="wraps"><bdi>{seat.name}</bdi></b>
      </li>
    {/each}
  </ol>
  <button class="button go" onclick={onclose}>On to the next</button>
</Sheet>
