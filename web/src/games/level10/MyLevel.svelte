<!-- @component My level: a slot for each group until I lay down, and then the groups themselves. -->
<script lang="ts">
  import type { Player } from '#generated/level10';
  import { t } from '../../lib/messages.svelte';
  import { capitalize } from '../../lib/words';
  import Groups from './Groups.svelte';
  import { shapeName } from './names';
  import { needName } from './needs';
  import Tiles from './Tiles.svelte';
  import type { Turn } from './turn.svelte';

  const { turn, me }: { turn: Turn; me: Player } = $props();

  const isDown = $derived(me.laid_down || turn.match.view.result !== null);
</script>

<div class={['row level', { many: me.needs.length > 2 }]}>
  <div class="centred number">
    <small>
      {turn.match.view.result
        ? t('level10-my-next')
        : me.marked
          ? t('level10-my-skipped')
          : t('level10-my-level')}
    </small>
    <b>{me.level}</b>
  </div>
  {#if isDown}
    <div class="grow centred"><Groups {turn} owner={me.seat} /></div>
  {:else}
    {#each me.needs as need, index (index)}
      {const staged = $derived(turn.slots[index])}
      <button
        class={['slot wraps', { staged, hot: !staged && turn.fits('slots', index) }]}
        aria-label={staged
          ? t('level10-slot-filled', { group: shapeName(staged.makes.shape) })
          : capitalize(needName(need))}
        disabled={!staged && turn.picked.length === 0}
        onclick={() => turn.useSlot(index)}
      >
        {#if staged}
          <Tiles group={staged.makes} />
        {:else}
          <span class="row blanks">
            {#each { length: need.size }, blank (blank)}<i></i>{/each}
          </span>
          {capitalize(needName(need))}
        {/if}
      </button>
    {/each}
  {/if}
</div>

<style>
  .level {
    align-items: stretch;
    width: 100%;
    max-width: 620px;
    min-height: 56px;
    margin: auto;
  }

  .level > div {
    display: grid;
    align-content: center;
  }

  .number {
    flex: 0 0 3.125rem;
    min-width: min-content;
  }

  .number b {
    font: 700 1.875rem/1 var(--serif);
  }

  .slot {
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    justify-items: center;
    gap: 3px;
    padding: 2px 4px;
    border: 2px dashed var(--line);
    border-radius: var(--r-control);
    font-size: 0.9375rem;
    font-weight: 700;
  }

  .many {
    --tile: 14px;
    gap: 3px;
  }

  .many .number {
    flex-basis: 2.5rem;
  }

  .many .slot {
    padding: 2px;
    font-size: 0.75rem;
    line-height: 1.1;
    text-align: center;
  }

  .many .blanks {
    gap: 2px;
  }

  .staged {
    border-style: solid;
  }

  .hot {
    border: 2px solid var(--lamp);
    background: var(--lamp-wash);
    color: var(--lamp);
  }

  .blanks {
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
  }

  i {
    width: 14px;
    height: 19px;
    border-radius: 3px;
    background: #fff2;
  }

  .hot i {
    background: var(--lamp);
  }
</style>
