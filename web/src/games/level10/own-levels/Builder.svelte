<!-- @component Builds one level by tapping, and places it in its list. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Levels, Need } from '#generated/level10';
  import { t } from '../../../lib/messages.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Picker from '../../../ui/Picker.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { needName } from '../needs';
  import { cardsIn, KINDS, MAX_CARDS, needsOf, SMALLEST, STANDARD, written } from './lists';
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
  const places = $derived(
    Array.from({ length: others.length + 1 }, (_, value) => ({
      value,
      label: t('level10-builder-place-option', { place: value + 1, count: others.length + 1 }),
    })),
  );

  function shrink(need: Need): void {
    if (need.size > SMALLEST[need.kind]) need.size -= 1;
    else needs = needs.filter((other) => other !== need);
  }

  function finish(changed: Levels): void {
    onchange(changed);
    onclose();
  }
</script>

<Sheet title={before ? t('level10-builder-change') : t('level10-builder-new')} {onclose}>
  {#snippet pinned()}
    <div class="row shown" role="status">
      {#if needs.length > 0}<Picture {needs} />{:else}<small>
          {t('level10-builder-empty')}
        </small>{/if}
    </div>
  {/snippet}
  <div class="chips" role="group" aria-label={t('level10-builder-kinds')}>
    {#each KINDS as kind (kind)}
      <button
        class="chip"
        disabled={SMALLEST[kind] > room}
        onclick={() => needs.push({ kind, size: Math.min(3, room) })}
      >
        {t('level10-builder-kind', { kind })}
      </button>
    {/each}
  </div>
  {#if needs.length > 0}
    <ul class="well" aria-label={t('level10-builder-groups')}>
      {#each needs as need (need)}
        <li class="item">
          <span class="grow">{needName(need)}</span>
          <button
            class="icon-button"
            aria-label={t('level10-builder-fewer', { need: needName(need) })}
            onclick={() => shrink(need)}
          >
            <b>−</b>
          </button>
          <button
            class="icon-button"
            aria-label={t('level10-builder-more', { need: needName(need) })}
            disabled={room === 0}
            onclick={() => (need.size += 1)}
          >
            <Icon name="plus" size={16} />
          </button>
        </li>
      {/each}
    </ul>
    <small>{t('level10-builder-size', { count: cardsIn(needs) })}</small>
  {/if}
  <Picker
    options={[
      { value: 0, label: t('level10-builder-standard-none') },
      ...STANDARD.map((_, at) => ({ value: at + 1, label: t('level10-level', { level: at + 1 }) })),
    ]}
    value={standard}
    onchange={(number) => (needs = needsOf(number))}
  >
    <span>{t('level10-builder-standard')}</span>
  </Picker>
  <Picker options={places} value={place} onchange={(value) => (place = value)}>
    <span>{t('level10-builder-place')}</span>
  </Picker>
  {#snippet footer()}
    <div class="row">
      {#if before && others.length > 0}<button class="button grow" onclick={() => finish(others)}>
          {t('level10-builder-remove')}
        </button>{/if}
      <button
        class="button go grow"
        disabled={needs.length === 0}
        onclick={() =>
          finish([...others.slice(0, place), standard || written(needs), ...others.slice(place)])}
      >
        {before ? t('level10-builder-save') : t('level10-builder-add')}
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
