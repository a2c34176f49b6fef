<!-- @component The next Quick Round's dilemmas, for its host to strike out and pin. -->
<script lang="ts">
  import type { Glimpse, Preview } from '#generated/protocol';
  import type { Settings } from '#generated/scenarios';
  import { t } from '../../../lib/messages.svelte';
  import { notice } from '../../../lib/notice.svelte';
  import type { Fetched } from '../../../net/fetched.svelte';
  import { told } from '../../../net/passages.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Passage from '../../../ui/Passage.svelte';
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
    else notice.show(t('scenarios-preview-all-pinned'));
  }

  const strike = (id: string): void =>
    change({
      struck: [...without(struck, id), id].slice(-MAX_STRUCK),
      pinned: without(pinned, id),
    });
</script>

{#snippet entry({ id, title, situation, options, source, freshness }: Glimpse)}
  {const isStruck = $derived(struck.includes(id))}
  <li class={['well stack wraps', { isStruck }]} aria-label={told(title || situation)}>
    <div class="row">
      <small class="grow">
        {source.kind === 'library' ? t('scenarios-source-library') : label(source)}
      </small>
      {#if freshness !== 'fresh'}<span class="tag">
          {t('scenarios-preview-freshness', { freshness })}
        </span>{/if}
    </div>
    <details>
      <summary dir="auto"><b><Passage text={title || situation} /></b></summary>
      {#if title}<p dir="auto"><Passage text={situation} /></p>{/if}
      {#each options as option, index (index)}<small dir="auto">
          • <Passage text={option} />
        </small>{/each}
    </details>
    <div class="chips">
      <button
        class="chip"
        aria-pressed={pinned.includes(id)}
        disabled={isStruck}
        onclick={() => pin(id)}
      >
        {t('scenarios-preview-pin')}
      </button>
      <button class="chip" disabled={isStruck} onclick={() => strike(id)}>
        {t('scenarios-preview-strike')}
      </button>
    </div>
  </li>
{/snippet}

<Sheet title={t('scenarios-preview-title')} typing={false} {onclose}>
  <Length
    {rounds}
    onchange={(value) => change({ rounds: value, pinned: pinned.slice(0, value) })}
  />
  {#if isRunningOut}
    <Choice
      label={t('scenarios-preview-running-out')}
      options={[
        {
          value: false,
          label: t('scenarios-preview-try-others'),
          hint: t('scenarios-preview-try-others-hint'),
        },
        {
          value: true,
          label: t('scenarios-preview-repeat'),
          hint: t('scenarios-preview-repeat-hint'),
        },
      ]}
      value={settings.keep_setting ?? false}
      onchange={(value: boolean) => change({ keep_setting: value })}
    />
  {/if}
  {#if preview.value}
    {const { dealt, spare } = $derived(preview.value)}
    <small>
      {t('scenarios-preview-note')}
    </small>
    <ol class="stack" aria-label={t('scenarios-preview-dealt')}>
      {#each dealt as one (one.id)}{@render entry(one)}{/each}
    </ol>
    {#if spare.length > 0}
      <details>
        <summary>{t('scenarios-preview-spare')}</summary>
        <ul class="stack" aria-label={t('scenarios-preview-spare-list')}>
          {#each spare as one (one.id)}{@render entry(one)}{/each}
        </ul>
      </details>
    {/if}
    {#if preview.value.struck.length > 0}
      <h3>{t('scenarios-preview-struck')}</h3>
      <ul class="well" aria-label={t('scenarios-preview-struck')}>
        {#each preview.value.struck as [id, name] (id)}
          <li class="item">
            <span class="grow clipped" dir="auto"><Passage text={name} /></span>
            <button class="aside" onclick={() => change({ struck: without(struck, id) })}>
              {t('scenarios-preview-put-back')}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {:else if preview.failure}
    <p role="alert">{preview.failure}</p>
    <button class="button" onclick={() => preview.refresh()}>{t('scenarios-preview-retry')}</button>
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
