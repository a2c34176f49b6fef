<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Play } from './play.svelte';

  const { play, onclose }: { play: Play; onclose: () => void } = $props();

  const CONTROLS = [
    { type: 'resume', label: 'Resume' },
    { type: 'pause', label: 'Pause' },
    { type: 'add_time', label: 'Add 60 seconds' },
    { type: 'end_phase', label: 'End this phase' },
  ] as const;

  const host = $derived(play.table.info?.host ?? null);

  // "End this phase" must not come to mean the next one under the host's finger.
  untrack(() => play).match.beforeEvents((events) => events.length > 0 && onclose());

  function take(act: () => void): void {
    act();
    onclose();
  }
</script>

<Sheet title="Host controls" {onclose}>
  {#each CONTROLS.filter(({ type }) => play.can(type)) as { type, label } (type)}
    <button class="button" onclick={() => take(() => play.act({ type }))}>{label}</button>
  {:else}
    {#if host !== null && host !== play.seat && play.table.phone.seats.includes(host)}
      <p>The controls are in the host’s own view.</p>
      <button class="button" onclick={() => take(() => play.table.passPhone(host))}>
        I am {play.table.name(host)}
      </button>{:else}
      <p>
        {play.seat === null
          ? 'A player runs the game while you watch.'
          : 'The game can go on once two players are here.'}
      </p>{/if}
  {/each}
  {#if play.view.mode === 'campaign' && play.table.isHost}
    <button class="button" onclick={() => take(() => play.table.send({ type: 'end_sitting' }))}>
      Stop for today
    </button>
    <small class="centred">
      Everything is saved. You can play other games here, and pick it up later.
    </small>
  {/if}
</Sheet>
