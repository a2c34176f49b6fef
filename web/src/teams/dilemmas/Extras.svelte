<!-- @component The parts of a dilemma that a round can do without. -->
<script lang="ts">
  import type { SavedDilemma } from '#generated/protocol';
  import type { Value } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Picker from '../../ui/Picker.svelte';
  import { valueName } from '../insight/names';
  import TextField from './TextField.svelte';

  let { form = $bindable() }: { form: SavedDilemma } = $props();

  const VALUES: Value[] = ['candour', 'care', 'speed', 'caution', 'fairness', 'ambition'];

  const values = $derived([
    { value: null, label: t('dilemma-form-value-none') },
    ...VALUES.map((value) => ({ value, label: valueName(value) })),
  ]);
  const favoured = $derived([
    { value: null, label: t('dilemma-form-favours-none') },
    ...form.options.map((_, index) => ({
      value: index + 1,
      label: t('dilemma-form-option', { number: index + 1 }),
    })),
  ]);
</script>

<details>
  <summary>
    <b>{t('dilemma-form-extras')}</b><small>{t('dilemma-form-extras-hint')}</small>
  </summary>
  <div class="stack">
    <TextField label={t('dilemma-form-title')} limit={60} rows={1} bind:value={form.title} />
    <TextField
      label={t('dilemma-form-twist')}
      limit={200}
      example={t('dilemma-form-twist-example')}
      bind:value={form.twist}
    />
    {#if form.twist}
      <Picker
        options={favoured}
        value={form.twist_favours}
        onchange={(number) => (form.twist_favours = number)}
      >
        <span>{t('dilemma-form-favours')}</span>
      </Picker>
    {/if}
    {#each form.options as option, index (index)}
      <h3 class="clipped">{index + 1}. <bdi>{option.text}</bdi></h3>
      <TextField
        label={t('dilemma-form-case', { number: index + 1 })}
        limit={160}
        example={t('dilemma-form-case-example')}
        bind:value={option.case}
      />
      <TextField
        label={t('dilemma-form-catch', { number: index + 1 })}
        limit={160}
        example={t('dilemma-form-catch-example')}
        bind:value={option.catch}
      />
      <TextField
        label={t('dilemma-form-outcome', { number: index + 1 })}
        limit={240}
        example={t('dilemma-form-outcome-example')}
        bind:value={option.outcome}
      />
      <Picker options={values} value={option.value} onchange={(value) => (option.value = value)}>
        <span>{t('dilemma-form-value', { number: index + 1 })}</span>
      </Picker>
    {/each}
    <small>{t('dilemma-form-value-hint')}</small>
  </div>
</details>

<style>
  summary {
    padding: 8px 0;
    cursor: pointer;
  }

  h3 {
    margin-top: 8px;
  }
</style>
