<!-- @component A Quick Round's length, or a story's title and whether a model retells it. -->
<script lang="ts">
  import type { Shelf, ShelfQuery } from '#generated/protocol';
  import type { Content, Mode } from '#generated/scenarios';
  import { Submission } from '../../../lib/notice.svelte';
  import { count } from '../../../lib/words';
  import { Fetched } from '../../../net/fetched.svelte';
  import { teamsApi } from '../../../net/teams';
  import Choice from '../../../ui/Choice.svelte';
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
    <small>The topics that you avoid leave only {count(available, 'scenario')}.</small>
  {:else if shelf.value && shelf.value.unplayed < rounds && content !== 'library'}
    <Note>
      Your setting has {count(shelf.value.unplayed, 'new dilemma')} left. The rest will be from other
      settings, or played before.
    </Note>
  {/if}
{:else}
  <div class="stack" role="group" aria-label="Title">
    {#each titles as one (one.id)}
      <button class="title wraps" aria-pressed={one === chosen} onclick={() => (title = one.id)}>
        <h3>{one.title}</h3>
        {#if one === chosen}<p>{one.intro}</p>{/if}
        <small>{label(one.source)}</small>
      </button>
    {:else}
      {#if shelf.value}<p>
          Every title touches on a topic that you avoid. Choose the library, or a Quick Round.
        </p>{/if}
    {/each}
  </div>
  {#if chosen && isWhole}
    <Choice
      label="Telling"
      options={[
        { value: false, label: 'Original', hint: 'As its author wrote it.' },
        {
          value: true,
          label: 'Retold by AI',
          hint: 'The same plot. Anyone can go back to the original.',
        },
      ]}
      value={retold}
      onchange={(value: boolean) => (retold = value)}
    />
  {:else if chosen?.retelling}
    <small role="status">
      The model has retold {chosen.retold[0]} of {chosen.retold[1]} parts. You can play the original meanwhile.
    </small>
  {:else if chosen && shelf.value?.writing}
    <button class="button" onclick={() => submission.run(() => retell(chosen.id))}>
      Retell for {content === 'me' ? 'me' : 'us'}
    </button>
    <small role="status">
      {shelf.value.writing.trouble ?? 'The model rewrites it in your own world, ahead of play.'}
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
