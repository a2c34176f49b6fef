<!-- @component A Quick Round's length, or a story's title and whether a model retells it. -->
<script lang="ts">
  import type { Shelf, ShelfQuery } from '#generated/protocol';
  import type { Content, Mode } from '#generated/scenarios';
  import { t } from '../../../lib/messages.svelte';
  import { Submission } from '../../../lib/notice.svelte';
  import { Fetched } from '../../../net/fetched.svelte';
  import { teamsApi } from '../../../net/teams';
  import Choice from '../../../ui/Choice.svelte';
  import Passage from '../../../ui/Passage.svelte';
  import Note from '../Note.svelte';
  import { label } from '../words';
  import Length from './Length.svelte';

  interface Props {
    mode: Mode;
    content: Content;
    team: string | undefined;
    rounds?: number;
    title: string | null;
    retold: boolean;
  }

  let {
    mode,
    content,
    team,
    rounds = $bindable(3),
    title = $bindable(),
    retold = $bindable(),
  }: Props = $props();

  const MOST_ROUNDS = 12;

  const submission = new Submission();
  const query = $derived<ShelfQuery>({ content, ...(team && { team }) });
  const shelf = new Fetched<Shelf>(
    () => teamsApi.shelf(query),
    ({ stories, campaigns }) => [...stories, ...campaigns].some((one) => one.retelling),
  );
  const titles = $derived(
    { quick: [], story: shelf.value?.stories, campaign: shelf.value?.campaigns }[mode] ?? [],
  );
  const chosen = $derived(titles.find(({ id }) => id === title));
  const isWhole = $derived(chosen !== undefined && chosen.retold[0] === chosen.retold[1]);
  const available = $derived(shelf.value?.scenarios ?? Infinity);

  // Other content has another shelf, where the choice so far may not stand.
  $effect(() => {
    if (!chosen) title = titles[0]?.id ?? null;
    if (!isWhole) retold = false;
    if (rounds > available) rounds = Math.max(available, 1);
  });

  async function retell(id: string): Promise<void> {
    await teamsApi.retell(query, id);
    shelf.refresh();
  }
</script>

{#if mode === 'quick'}
  <Length {rounds} {available} onchange={(value) => (rounds = value)} />
  {#if available < MOST_ROUNDS}
    <small>{t('scenarios-titles-few-left', { count: available })}</small>
  {:else if shelf.value && shelf.value.unplayed < rounds && content !== 'library'}
    <Note>
      {t('scenarios-titles-few-new', { count: shelf.value.unplayed })}
    </Note>
  {/if}
{:else}
  <div class="stack" role="group" aria-label={t('scenarios-titles')}>
    {#each titles as one (one.id)}
      <button class="title wraps" aria-pressed={one === chosen} onclick={() => (title = one.id)}>
        <h3><Passage text={one.title} /></h3>
        {#if one === chosen}<p><Passage text={one.intro} /></p>{/if}
        <small>{label(one.source)}</small>
      </button>
    {:else}
      {#if shelf.value}<p>
          {t('scenarios-titles-none')}
        </p>{/if}
    {/each}
  </div>
  {#if chosen && isWhole}
    <Choice
      label={t('scenarios-telling')}
      options={[
        {
          value: false,
          label: t('scenarios-telling-original'),
          hint: t('scenarios-telling-original-hint'),
        },
        {
          value: true,
          label: t('scenarios-telling-retold'),
          hint: t('scenarios-telling-retold-hint'),
        },
      ]}
      value={retold}
      onchange={(value: boolean) => (retold = value)}
    />
  {:else if chosen?.retelling}
    <small role="status">
      {t('scenarios-retell-progress', { count: chosen.retold[0], total: chosen.retold[1] })}
    </small>
  {:else if chosen && shelf.value?.writing}
    <button class="button" onclick={() => submission.run(() => retell(chosen.id))}>
      {content === 'me' ? t('scenarios-retell-for-me') : t('scenarios-retell-for-us')}
    </button>
    <small role="status">
      {shelf.value.writing.trouble_kind
        ? t('model-trouble', { kind: shelf.value.writing.trouble_kind })
        : t('scenarios-retell-hint')}
    </small>
  {/if}
{/if}
{#if shelf.failure}<p role="alert">{shelf.failure}</p>{/if}

<style>
  .stack {
    gap: 8px;
  }

  .title {
    display: grid;
    gap: 4px;
    padding: 10px 12px;
    border: 1.5px solid var(--line);
    border-radius: var(--r-control);
  }

  [aria-pressed='true'] {
    border-color: var(--lamp);
    background: var(--lamp-wash);
  }

  .title p {
    font-size: 0.9375rem;
  }
</style>
