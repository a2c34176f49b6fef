<!-- @component A dilemma as players will see it. What a round keeps for later is behind a tap. -->
<script lang="ts">
  import type { DilemmaForm } from '#generated/protocol';
  import type { Source } from '#generated/scenarios';
  import Argument from '../../games/scenarios/Argument.svelte';
  import Card from '../../games/scenarios/Card.svelte';
  import Option from '../../games/scenarios/Option.svelte';
  import { t } from '../../lib/messages.svelte';
  import Marked from '../../ui/Marked.svelte';

  const { form, source }: { form: DilemmaForm; source: Source } = $props();

  let isWhole = $state(false);

  const options = $derived(form.options.filter(({ text }) => text.trim()));
  const hasMore = $derived(
    form.twist || options.some((one) => one.case || one.catch || one.outcome),
  );
  const twist = $derived((isWhole && form.twist) || null);
</script>

<Card round={{ source, title: form.title, situation: form.situation, twist }} asTyped />
{#each options as one, option (option)}
  <Option {option} text={one.text} asTyped>
    {#if isWhole}
      <Argument argument={one} asTyped />
      {#if one.outcome}<small>
          <Marked text={t('dilemma-sample-outcome', { outcome: one.outcome })} />
        </small>{/if}
    {/if}
  </Option>
{/each}
{#if hasMore && !isWhole}
  <button class="aside" onclick={() => (isWhole = true)}>{t('dilemma-sample-more')}</button>
{/if}

<style>
  small {
    margin-top: 4px;
    font-size: 0.875rem;
  }
</style>
