<!-- @component The parts of a dilemma that a round can do without. -->
<script lang="ts">
  import type { SavedDilemma } from '#generated/protocol';
  import type { Value } from '#generated/scenarios';
  import { capitalize } from '../../lib/words';
  import Picker from '../../ui/Picker.svelte';
  import TextField from './TextField.svelte';

  let { form = $bindable() }: { form: SavedDilemma } = $props();

  const VALUES: Value[] = ['candour', 'care', 'speed', 'caution', 'fairness', 'ambition'];

  const values = [
    { value: null, label: 'None' },
    ...VALUES.map((value) => ({ value, label: capitalize(value) })),
  ];
  const favoured = $derived([
    { value: null, label: 'None in particular' },
    ...form.options.map((_, index) => ({ value: index + 1, label: `Option ${index + 1}` })),
  ]);
</script>

<details>
  <summary>
    <b>Add more, if you like</b><small>A title, a twist, and what comes of each option</small>
  </summary>
  <div class="stack">
    <TextField label="Title" limit={60} rows={1} bind:value={form.title} />
    <TextField
      label="Twist"
      limit={200}
      example="A new fact, shown once everyone has chosen"
      bind:value={form.twist}
    />
    {#if form.twist}
      <Picker
        options={favoured}
        value={form.twist_favours}
        onchange={(number) => (form.twist_favours = number)}
      >
        <span>It favours</span>
      </Picker>
    {/if}
    {#each form.options as option, index (index)}
      <h3 class="clipped">{index + 1}. <bdi>{option.text}</bdi></h3>
      <TextField
        label="Case {index + 1}"
        limit={160}
        example="The best argument for it"
        bind:value={option.case}
      />
      <TextField
        label="Catch {index + 1}"
        limit={160}
        example="What it costs"
        bind:value={option.catch}
      />
      <TextField
        label="Outcome {index + 1}"
        limit={240}
        example="What comes of it"
        bind:value={option.outcome}
      />
      <Picker options={values} value={option.value} onchange={(value) => (option.value = value)}>
        <span>Value {index + 1}</span>
      </Picker>
    {/each}
    <small>
      A value is what an option puts first. It is not shown in play, and counts towards insight.
    </small>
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
