<!-- @component The match's levels with a picture of each, for everyone to see and the host to change. -->
<script lang="ts">
  import type { Levels } from '#generated/level10';
  import Icon from '../../../ui/Icon.svelte';
  import MenuItem from '../../../ui/MenuItem.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Builder from './Builder.svelte';
  import { MAX_LEVELS, needsOf, randomList, READY_MADE } from './lists';
  import Picture from './Picture.svelte';

  const { levels, onchange }: { levels: Levels; onchange: ((levels: Levels) => void) | undefined } =
    $props();

  let isOpen = $state(false);
  let building = $state<number>();

  const hasOwn = $derived(levels.some((level) => typeof level !== 'number'));
</script>

<div class="well">
  <MenuItem
    icon="rules"
    label={onchange ? 'Make your own levels' : 'See the levels'}
    hint={onchange && 'Any groups, in any order'}
    onclick={() => (isOpen = true)}
  />
</div>

{#if isOpen}
  <Sheet title="The levels" onclose={() => (isOpen = false)}>
    {#if onchange}
      <div class="chips" role="group" aria-label="Start from a list">
        {#each READY_MADE as list (list.label)}
          <button
            class="chip"
            aria-pressed={JSON.stringify(list.levels) === JSON.stringify(levels)}
            onclick={() => onchange(list.levels)}
          >
            {list.label}
          </button>
        {/each}
        <button class="chip" onclick={() => onchange(randomList())}>Random</button>
      </div>
    {/if}
    <div class="well" role="group" aria-label="In order">
      {#each levels as level, index (index)}
        <button class="item" disabled={!onchange} onclick={() => (building = index)}>
          <b>{hasOwn ? index + 1 : level}</b>
          <Picture needs={needsOf(level)} />
          {#if onchange}<Icon name="next" size={16} />{/if}
        </button>
      {/each}
    </div>
    {#snippet footer()}
      <div class="row">
        {#if onchange}
          <button
            class="button grow"
            disabled={levels.length >= MAX_LEVELS}
            onclick={() => (building = levels.length)}
          >
            {levels.length < MAX_LEVELS ? 'Add a level' : '20 at most'}
          </button>
        {/if}
        <button class="button go grow" onclick={() => (isOpen = false)}>Back</button>
      </div>
    {/snippet}
  </Sheet>
{/if}
{#if onchange && building !== undefined}
  <Builder {levels} index={building} {onchange} onclose={() => (building = undefined)} />
{/if}

<style>
  .item {
    gap: 8px;
  }

  .item b {
    flex: 0 0 1.2em;
  }
</style>
