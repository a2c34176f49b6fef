<!-- @component An option's case and catch, where its author gave them. -->
<script lang="ts">
  import type { Argument } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Text from './Text.svelte';

  interface Props {
    argument: Argument | undefined;
    /** Whether it is in the editor, where nothing is translated. */
    asTyped?: boolean;
  }

  const { argument, asTyped = false }: Props = $props();
</script>

{#if argument?.case}<small>
    <b>{t('scenarios-option-case')}</b>
    <Text text={argument.case} {asTyped} />
  </small>{/if}
{#if argument?.catch}<small>
    <b>{t('scenarios-option-catch')}</b>
    <Text text={argument.catch} {asTyped} />
  </small>{/if}

<style>
  small {
    margin-top: var(--argument-gap, 4px);
    font-size: var(--argument-size, 0.875rem);
  }
</style>
