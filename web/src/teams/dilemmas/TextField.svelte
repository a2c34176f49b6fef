<!-- @component One text of a dilemma, with its limit. -->
<script lang="ts">
  import Counter from '../../ui/Counter.svelte';

  interface Props {
    label: string;
    limit: number;
    rows?: number;
    example?: string | undefined;
    value: string;
  }

  let { label, limit, rows = 2, example, value = $bindable() }: Props = $props();
</script>

<label>
  <span class="row"><span class="grow">{label}</span><Counter text={value} {limit} /></span>
  <textarea
    class="field prose"
    aria-label={label}
    dir="auto"
    {rows}
    placeholder={example}
    bind:value></textarea>
</label>

<style>
  textarea {
    display: block;
    padding-block: 12px;
    resize: vertical;
  }
</style>
