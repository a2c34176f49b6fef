<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import type { RulesProps } from '../../ui/game';
  import type { HouseRule, Settings } from './house-rules';

  const { rules, form }: { rules: () => HouseRule[]; form: RulesProps<Settings> } = $props();

  const change = (key: string, value: unknown): void =>
    form.onchange?.({ ...form.settings, [key]: value });

  function changeNumber(
    { key, range: [least = -Infinity, most = Infinity] }: HouseRule,
    field: HTMLInputElement,
  ): void {
    const typed = field.value === '' ? Number(form.settings[key]) : Math.round(field.valueAsNumber);
    field.valueAsNumber = Math.min(Math.max(typed, least), most);
    change(key, field.valueAsNumber);
  }
</script>

{#each rules() as rule (rule.key)}
  {const { key, label, hint, options, range } = $derived(rule)}
  {#if options.length > 0}
    <Choice
      {label}
      options={options.map((option) => ({ ...option, hint: option.hint ?? hint ?? '' }))}
      value={form.settings[key]}
      onchange={form.onchange && ((value) => change(key, value))}
    />
  {:else}
    <label class="row">
      <span class="grow"><b>{label}</b><small>{hint}</small></span>
      {#if form.onchange}
        <input
          class="field"
          type="number"
          min={range[0]}
          max={range[1]}
          value={form.settings[key]}
          onchange={({ currentTarget }) => changeNumber(rule, currentTarget)}
        />
      {:else}
        <span class="tag">{form.settings[key]}</span>
      {/if}
    </label>
  {/if}
{/each}

<style>
  label {
    padding: 4px;
  }

  .field {
    flex: 0 0 5.5em;
    margin: 0;
    padding: 0 10px;
  }
</style>
