<script lang="ts">
  import type { Settings } from '#generated/level10';
  import { t } from '../../lib/messages.svelte';
  import Choice from '../../ui/Choice.svelte';
  import type { RulesProps } from '../../ui/game';
  import RuleList from '../RuleList.svelte';
  import { ALL_LEVELS, isRising, lengthOf } from './levels';
  import { lengths, rules } from './options';

  const { settings, onchange }: RulesProps<Settings> = $props();

  function toggle(toggled: number): void {
    const levels = ALL_LEVELS.filter(
      (level) => settings.levels.includes(level) !== (level === toggled),
    );
    onchange?.({ ...settings, levels });
  }
</script>

<div>
  <Choice
    label={t('level10-rule-levels')}
    options={lengths()}
    value={lengthOf(settings.levels)?.levels ?? []}
    onchange={onchange && ((levels: number[]) => onchange({ ...settings, levels }))}
  />
  {#if isRising(settings.levels)}<div class="levels">
      {#each ALL_LEVELS as level (level)}
        {const played = $derived(settings.levels.includes(level))}
        <button
          aria-label={t('level10-level', { level })}
          aria-pressed={played}
          disabled={!onchange || (played && settings.levels.length === 1)}
          onclick={() => toggle(level)}
        >
          {level}
        </button>
      {/each}
    </div>{/if}
  <!-- An invitation does not carry the pictures and the builder. -->
  {#await import('./own-levels/OwnLevels.svelte') then { default: OwnLevels }}
    <OwnLevels
      levels={settings.levels}
      onchange={onchange && ((levels) => onchange({ ...settings, levels }))}
    />
  {/await}
</div>

<RuleList rules={rules()} {settings} {onchange} />

<style>
  .levels {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
    padding: 4px;
  }

  button {
    min-height: var(--tap);
    border: 1.5px dashed var(--line);
    border-radius: 10px;
    color: var(--mist);
    font-weight: 700;
    text-align: center;
  }

  [aria-pressed='true'] {
    border-color: transparent;
    background: var(--paper);
    color: var(--ink);
  }
</style>
