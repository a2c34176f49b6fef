<!-- @component The next Quick Round's dilemmas, for its host to strike out and pin. -->
<script lang="ts">
  import type { Glimpse, Preview } from '#generated/protocol';
  import type { Settings } from '#generated/scenarios';
  import { notice } from '../../../lib/notice.svelte';
  import type { Fetched } from '../../../net/fetched.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Length from '../create/Length.svelte';
  import { label } from '../words';

  interface Props {
    preview: Fetched<Preview>;
    settings: Settings;
    change: (changes: Partial<Settings>) => void;
    onclose: () => void;
  }

  const { preview, settings, change, onclose }: Props = $props();

  const MAX_STRUCK = 100;
  const MARKS = { fresh: '', other_setting: 'Another setting', repeat: 'Played before' };

  const { pinned = [], struck = [], rounds } = $derived(settings);
  const without = (ids: string[], id: string): string[] => ids.filter((other) => other !== id);
  const isRunningOut = $derived(
    settings.keep_setting || preview.value?.dealt.some((one) => one.freshness === 'other_setting'),
  );

  function pin(id: string): void {
    const onOffer = [...(preview.value?.dealt ?? []), ...(preview.value?.spare ?? [])];
    // One that has since been withdrawn could not be unpinned.
    const others = without(pinned, id).filter((other) => onOffer.some((one) => one.id === other));
    if (pinned.includes(id)) change({ pinned: others });
    else if (others.length < rounds) change({ pinned: [...others, id] });
    else notice.show('Every round has a pin. Unpin one, or make the game longer.');
  }

  const strike = (id: string): void =>
    change({
      struck: [...without(struck, id), id].slice(-MAX_STRUCK),
      pinned: without(pinned, id),
    });
</script>

{#snippet entry({ id, title, situation, options, source, freshness }: Glimpse)}
  {const isStruck = $derived(struck.includes(id))}
  <li class={['well stack wraps', { isStruck }]} aria-label={title || situation}>
    <div class="row">
      <small class="grow">{source.kind === 'library' ? 'From the library' : label(source)}</small>
      {#if MARKS[freshness]}<span class="tag">{MARKS[freshness]}</span>{/if}
    </div>
    <details>
      <summary dir="auto"><b>{title || situation}</b></summary>
      {#if title}<p dir="auto">{situation}</p>{/if}
      {#each options as option, index (index)}<small dir="auto">• {option}</small>{/each}
    </details>
    <div class="chips">
      <button
        class="chip"
        aria-pressed={pinned.includes(id)}
        disabled={isStruck}
        onclick={() => pin(id)}
      >
        Pin
      </button>
      <button class="chip" disabled={isStruck} onclick={() => strike(id)}>Strike out</button>
    </div>
  </li>
{/snippet}

<Sheet title="The next dilemmas" typing={false} {onclose}>
  <Length
    {rounds}
    onchange={(value) => change({ rounds: value, pinned: pinned.slice(0, value) })}
  />
  {#if isRunningOut}
    <Choice
      label="When your setting runs out"
      options={[
        { value: false, label: 'Try others', hint: 'New dilemmas from other settings.' },
        { value: true, label: 'Repeat', hint: 'Those that you played longest ago.' },
      ]}
      value={settings.keep_setting ?? false}
      onchange={(value: boolean) => change({ keep_setting: value })}
    />
  {/if}
  {#if preview.value}
    {const { dealt, spare } = $derived(preview.value)}
    <small>
      Only you see this list, and it leaves out the twists. It can change if someone joins or writes
      a dilemma, but pins hold.
    </small>
    <ol class="stack" aria-label="To be dealt">
      {#each dealt as one (one.id)}{@render entry(one)}{/each}
    </ol>
    {#if spare.length > 0}
      <details>
        <summary>Others that you could pin</summary>
        <ul class="stack" aria-label="Others">
          {#each spare as one (one.id)}{@render entry(one)}{/each}
        </ul>
      </details>
    {/if}
    {#if preview.value.struck.length > 0}
      <h3>Struck out</h3>
      <ul class="well" aria-label="Struck out">
        {#each preview.value.struck as [id, name] (id)}
          <li class="item">
            <span class="grow clipped" dir="auto">{name}</span>
            <button class="aside" onclick={() => change({ struck: without(struck, id) })}>
              Put back
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {:else if preview.failure}
    <p role="alert">{preview.failure}</p>
    <button class="button" onclick={() => preview.refresh()}>Try again</button>
  {/if}
</Sheet>

<style>
  .stack {
    gap: 8px;
  }

  li.stack {
    gap: 0;
    padding-block: 10px 12px;
  }

  .isStruck b {
    text-decoration: line-through;
  }

  summary {
    padding: 12px 0;
    cursor: pointer;
  }

  li details[open] {
    margin-bottom: 10px;
  }

  p + small {
    margin-top: 6px;
  }

  .aside {
    flex: none;
  }
</style>
