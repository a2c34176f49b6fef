<!-- @component Fetches a match and its game's screens, and replays it. -->
<script lang="ts">
  import { type ComponentProps, onMount } from 'svelte';
  import { findGame } from '../games/catalog';
  import Loading from '../home/Loading.svelte';
  import { t } from '../lib/messages.svelte';
  import { notice } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { api } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import Replay from './Replay.svelte';

  /** With `onclose`, it is shown at a table, and goes back to that. */
  const { id, onclose }: { id: string; onclose?: () => void } = $props();

  onMount(() => onclose && route.closeOnBack(onclose));

  async function load(): Promise<Omit<ComponentProps<typeof Replay>, 'onback'>> {
    const [recording] = await Promise.all([api.replay(id, 0), profile.refresh()]);
    const game = findGame(recording.game);
    if (!game) throw new Error(t('history-unknown-game'));
    const screens = await game.load();
    return { recording, game, screens, Match: (await screens.loadMatch()).default };
  }

  function fail(error: Error): never {
    if (onclose) {
      onclose();
      notice.show(() => error.message);
    }
    throw error;
  }

  const leave = (): void => (route.visit > 0 ? history.back() : route.go('/history'));
</script>

<Loading wanted={load().catch(fail)}>
  {#snippet children(loaded)}<Replay {...loaded} onback={onclose ?? leave} />{/snippet}
</Loading>
