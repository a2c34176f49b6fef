<!-- @component A Quick Round's length, in minutes. -->
<script lang="ts">
  import { t } from '../../../lib/messages.svelte';
  import Picker from '../../../ui/Picker.svelte';
  import { MINUTES_A_ROUND } from '../words';

  interface Props {
    rounds: number;
    /** How many scenarios there are to play. */
    available?: number;
    onchange: (rounds: number) => void;
  }

  const { rounds, available = Infinity, onchange }: Props = $props();

  const MAX_ROUNDS = 12;

  const options = $derived(
    Array.from({ length: Math.min(MAX_ROUNDS, available) }, (_, index) => index + 1).map(
      (value) => ({
        value,
        label: t('scenarios-length-option', { minutes: value * MINUTES_A_ROUND, count: value }),
      }),
    ),
  );
</script>

<Picker {options} value={rounds} {onchange}><b>{t('scenarios-length')}</b></Picker>
