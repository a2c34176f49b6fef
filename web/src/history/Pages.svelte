<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { findGame } from '../games/catalog';
  import { api } from '../lib/api';
  import Loading from '../screens/Loading.svelte';
  import History from './History.svelte';
  import Replay from './Replay.svelte';

  const { path }: { path: string[] } = $props();

  async function load(id: string): Promise<ComponentProps<typeof Replay>> {
    const recording = await api.replay(id, 0);
    const game = findGame(recording.game);
    if (!game) throw new Error('This page does not have that game.');
    const screens = await game.load();
    return { recording, game, screens, Match: (await screens.loadMatch()).default };
  }
</script>

{#if path[1]}
  <Loading wanted={load(path[1])}>
    {#snippet children(loaded)}<Replay {...loaded} />{/snippet}
  </Loading>
{:else}
  <Loading wanted={api.history(0)}>
    {#snippet children(loaded)}<History {loaded} />{/snippet}
  </Loading>
{/if}
