<script lang="ts">
  import type { Game } from '../games/game';
  import { UNREACHABLE } from '../lib/api';
  import Guide from '../parts/Guide.svelte';
  import Sheet from '../parts/Sheet.svelte';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();
</script>

<Sheet title="How to play {game.name}" {onclose}>
  {#await game.load() then screens}
    <Guide><screens.HowToPlay /></Guide>
  {:catch}
    <p>{UNREACHABLE.message}</p>
  {/await}
</Sheet>
