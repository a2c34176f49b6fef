<!-- @component A dilemma as players will see it. What a round keeps for later is behind a tap. -->
<script lang="ts">
  import type { DilemmaForm } from '#generated/protocol';
  import type { Source } from '#generated/scenarios';
  import Argument from '../../games/scenarios/Argument.svelte';
  import Card from '../../games/scenarios/Card.svelte';
  import Option from '../../games/scenarios/Option.svelte';

  const { form, source }: { form: DilemmaForm; source: Source } = $props();

  let isWhole = $state(false);

  const options = $derived(form.options.filter(({ text }) => text.trim()));
  const hasMore = $derived(
    form.twist || options.some((one) => one.case || one.catch || one.outcome),
  );
  const twist = $derived((isWhole && form.twist) || null);
</script>

<Card round={{ source, title: form.title, situation: form.situation, twist }} />
{#each options as one, option (option)}
  <Option {option} text={one.text}>
    {#if isWhole}
      <Argument argument={one} />
      {#if one.outcome}<small><b>Then:</b> <bdi>{one.outcome}</bdi></small>{/if}
    {/if}
  </Option>
{/each}
{#if hasMore && !isWhole}
  <button class="aside" onclick={() => (isWhole = true)}>Show what comes later</button>
{/if}

<style>
  small {
    margin-top: 4px;
    font-size: 0.875rem;
  }
</style>
