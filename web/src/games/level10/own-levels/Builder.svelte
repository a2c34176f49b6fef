<!-- @component Builds one level by tapping, and places it in its list. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Kind, Levels, Need } from '#generated/level10';
  import Icon from '../../../ui/Icon.svelte';
  import Picker from '../../../ui/Picker.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { needName } from '../words';
  import { cardsIn, KINDS, MAX_CARDS, needsOf, STANDARD, written } from './lists';
  import Picture from './Picture.svelte';

  interface Props {
    levels: Levels;
    /** Past the end, for a new level. */
    index: number;
    onchange: (levels: Levels) => void;
    onclose: () => void;
  }

  const { levels, index, onchange, onclose }: Props = $props();

  const before = untrack(() => levels[index]);
  const others = $derived(levels.filter((_, other) => other !== index));
  let needs = $state<Need[]>(before ? needsOf(before) : []);
  let place = $state(untrack(() => index));

  const room = $derived(MAX_CARDS - cardsIn(needs));
  const standard = $derived(
    STANDARD.findIndex((level) => level.join() === written(needs).join()) + 1,
  );
  const kinds = Object.entries(KINDS) as [Kind, (typeof KINDS)[Kind]][];
  const places = $derived(
    Array.from({ length: others.length + 1 }, (_, value) => ({
      value,
      label: `${value + 1} of ${others.length + 1}`,
    })),
  );

  function shrink(need: Need): void {
    if (need.size > KINDS[need.kind].smallest) need.size -= 1;
    else needs = needs.filter((other) => other !== need);
  }

  function finish(changed: Levels): void {
    onchange(changed);
    onclose();
  }
</script>

<Sheet title={before ? 'Change the level' : 'A new level'} {onclose}>
  {#snippet pinned()}
    <div class="row shown" role="status">
      {#if needs.length > 0}<Picture {needs} />{:else}<small>Tap a group to add it.</small>{/if}
    </div>
  {/snippet}
  <div class="chips" role="group" aria-label="Add a group">
    {#each kinds as [kind, { label, smallest }] (kind)}
      <button
        class="chip"
        disabled={smallest > room}
        onclick={() => needs.push({ kind, size: Math.min(3, room) })}
      >
        {label}
      </button>
    {/each}
  </div>
  {#if needs.length > 0}
    <ul class="well" aria-label="Groups">
      {#each needs as need (need)}
        <li class="item">
          <span class="grow">{needName(need)}</span>
          <button
            class="icon-button"
            aria-label="Fewer in {needName(need)}"
            onclick={() => shrink(need)}
          >
            <b>−</b>
          </button>
          <button
            class="icon-button"
            aria-label="More in {needName(need)}"
            disabled={room === 0}
            onclick={() => (need.size += 1)}
          >
            <Icon name="plus" size={16} />
          </button>
        </li>
      {/each}
    </ul>
    <small>It takes {cardsIn(needs)} cards. A level can take up to ten.</small>
  {/if}
  <Picker
    options={[
      { value: 0, label: 'None' },
      ...STANDARD.map((_, at) => ({ value: at + 1, label: `Level ${at + 1}` })),
    ]}
    value={standard}
    onchange={(number) => (needs = needsOf(number))}
  >
    <span>Standard level</span>
  </Picker>
  <Picker options={places} value={place} onchange={(value) => (place = value)}>
    <span>Place</span>
  </Picker>
  {#snippet footer()}
    <div class="row">
      {#if before && others.length > 0}<button class="button grow" onclick={() => finish(others)}>
          Remove
        </button>{/if}
      <button
        class="button go grow"
        disabled={needs.length === 0}
        onclick={() =>
          finish([...others.slice(0, place), standard || written(needs), ...others.slice(place)])}
      >
        {before ? 'Save' : 'Add it'}
      </button>
    </div>
  {/snippet}
</Sheet>

<style>
  .shown {
    flex: none;
    min-height: 70px;
    padding: 0 20px;
  }

  .item {
    gap: 0;
  }

  .item span::first-letter {
    text-transform: uppercase;
  }

  .item b {
    font-size: 1.375rem;
  }

  button:disabled:not(.button) {
    opacity: 0.45;
  }
</style>
