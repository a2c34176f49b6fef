<!-- @component An option's letter, which stands for it wherever its text will not fit. -->
<script lang="ts">
  import { letter } from './words';

  const { option }: { option: number } = $props();

  const TINTS = ['#f6b99f', '#a9d6e8', '#cfe09a', '#dcbdf0'];
</script>

<b style:background={TINTS[option]}>{letter(option)}</b>

<style>
  b {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.65em;
    height: 1.65em;
    border-radius: 0.45em;
    color: var(--ink);
    line-height: 1;
  }
</style>
