<script lang="ts">
  import type { Meter } from '#generated/scenarios';
  import { capitalize } from '../../lib/words';
  import { told } from '../../net/passages.svelte';
  import { signed } from './words';

  const { meters }: { meters: Meter[] } = $props();
</script>

<div class="meters">
  {#each meters as { name, level, change } (name)}
    <div
      role="meter"
      aria-label={told(name)}
      aria-valuenow={level}
      aria-valuemin={0}
      aria-valuemax={10}
    >
      <div class="row">
        <small class="grow wraps">{capitalize(told(name))}</small>
        <b>{level}</b>
        {#if change !== 0}<b class="lit" dir="ltr">({signed(change)})</b>{/if}
      </div>
      <div class="track"><i style:width="{level * 10}%"></i></div>
    </div>
  {/each}
</div>

<style>
  .meters {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    align-items: end;
    gap: 10px;
    padding: 0 4px 4px;
    font-size: 0.875rem;
  }

  .row {
    gap: 4px;
  }

  b {
    flex: none;
  }

  .track {
    height: 6px;
    margin-top: 2px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--night);
  }

  i {
    display: block;
    height: 100%;
    background: var(--mist);
    transition: width var(--slow) var(--ease);
  }
</style>
