<!-- @component One player's tabled groups, each a single target for the picked cards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '#generated/engine';
  import { t } from '../../lib/messages.svelte';
  import { shapeName } from './names';
  import Tiles from './Tiles.svelte';
  import type { Turn } from './turn.svelte';

  /** `children` is shown while they have none. */
  const { turn, owner, children }: { turn: Turn; owner: Seat; children?: Snippet } = $props();

  const view = $derived(turn.match.view);
  const owned = $derived(
    [...(view.result ?? view).groups.entries()].filter(([, group]) => group.owner === owner),
  );
</script>

<div class="groups" data-place="groups-{owner}">
  {#each owned as [index, group] (index)}
    <button
      class={{ hot: turn.fits('groups', index) }}
      data-place="group-{index}"
      aria-label={t('level10-group', { ...turn.match.who(owner), group: shapeName(group.shape) })}
      title={turn.fits('groups', index) ? t('level10-group-fits') : undefined}
      disabled={turn.picked.length === 0}
      onclick={() => turn.hit(index)}
    >
      <Tiles {group} />
    </button>
  {:else}
    {@render children?.()}
  {/each}
</div>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    justify-content: inherit;
    gap: 0 4px;
  }

  button {
    padding: 2px;
    border-radius: 7px;
    animation: appear var(--slow) var(--ease);
  }

  .hot {
    background: var(--lamp);
    box-shadow:
      0 0 0 1px var(--lamp),
      0 0 14px #ffc35c90;
  }

  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.8;
    }
  }
</style>
