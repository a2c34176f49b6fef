<!-- @component The match's levels with a picture of each, for everyone to see and the host to change. -->
<script lang="ts">
  import type { Levels } from '#generated/level10';
  import { t } from '../../../lib/messages.svelte';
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
    label={onchange ? t('level10-own-make') : t('level10-own-see')}
    hint={onchange && t('level10-own-hint')}
    onclick={() => (isOpen = true)}
  />
</div>

{#if isOpen}
  <Sheet title={t('level10-own-title')} onclose={() => (isOpen = false)}>
    {#if onchange}
      <div class="chips" role="group" aria-label={t('level10-own-lists')}>
        {#each READY_MADE as list (list.id)}
          <button
            class="chip"
            aria-pressed={JSON.stringify(list.levels) === JSON.stringify(levels)}
            onclick={() => onchange(list.levels)}
          >
            {t('level10-own-list', { list: list.id })}
          </button>
        {/each}
        <button class="chip" onclick={() => onchange(randomList())}>
          {t('level10-own-random')}
        </button>
      </div>
    {/if}
    <div class="well" role="group" aria-label={t('level10-own-order')}>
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
            {levels.length < MAX_LEVELS
              ? t('level10-own-add')
              : t('level10-own-full', { count: MAX_LEVELS })}
          </button>
        {/if}
        <button class="button go grow" onclick={() => (isOpen = false)}>
          {t('level10-own-back')}
        </button>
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
