<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { UNREACHABLE } from '../net/refusals';
  import type { Game } from './game';
  import Guide from './Guide.svelte';
  import Sheet from './Sheet.svelte';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();
</script>

<Sheet title={t('ui-how-to-play', { game: game.name })} {onclose}>
  {#await game.load().then((screens) => screens.loadHowToPlay()) then { default: HowToPlay }}
    <Guide><HowToPlay /></Guide>
  {:catch}
    <p>{UNREACHABLE.message}</p>
  {/await}
</Sheet>
