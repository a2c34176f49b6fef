<!-- @component My finished matches, the latest first. -->
<script lang="ts">
  import type { History, MatchSummary } from '#generated/protocol';
  import { findGame } from '../games/catalog';
  import { isolate, t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { list } from '../lib/words';
  import { when } from '../lib/dates';
  import { withFormerNamed } from '../lib/seats';
  import { api } from '../net/api';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';

  const { loaded }: { loaded: History } = $props();

  const submission = new Submission();
  let history = $derived(loaded);

  async function showMore(): Promise<void> {
    const { matches, more } = await api.history(history.matches.length);
    // One that has just finished pushes the others along.
    const fresh = matches.filter(({ id }) => !history.matches.some((shown) => shown.id === id));
    history = { matches: [...history.matches, ...fresh], more };
  }

  function company({ players, seat }: MatchSummary): string {
    const others = withFormerNamed(players)
      .filter((_, index) => index !== seat)
      .map(({ name }) => isolate(name));
    return others.length === 0 ? t('history-alone') : t('history-with', { names: list(others) });
  }

  function isRanked({ players, outcome }: MatchSummary): boolean {
    return players.length > 1 && outcome.winners.length > 0;
  }
</script>

{#snippet line(match: MatchSummary)}
  <span class="grow">
    <b>{findGame(match.game)?.name ?? match.game}</b>
    <small class="clipped">{company(match)}</small>
    <small>{when(match.finished_at)}</small>
  </span>
  {#if isRanked(match)}
    {const { winners, places } = $derived(match.outcome)}
    {#if winners.includes(match.seat)}
      <span class="tag on">{t('history-won')}</span>
    {:else}
      <span class="tag">{t('history-place', { place: places[match.seat] ?? 0 })}</span>
    {/if}
  {/if}
{/snippet}

<Page title={t('history-title')} back="/">
  <div class="well">
    {#each history.matches as match (match.id)}
      {#if match.replayable || match.game === 'scenarios'}
        {const page = $derived(`/history/${match.id}${match.replayable ? '' : '/rounds'}`)}
        <button class="item" onclick={() => route.go(page)}>
          {@render line(match)}<Icon name="next" size={18} />
        </button>
      {:else}
        <div class="item">{@render line(match)}</div>
      {/if}
    {:else}
      <p class="item">{t('history-empty')}</p>
    {/each}
  </div>
  {#if history.more}<button class="button" onclick={() => submission.run(showMore)}>
      {t('history-more')}
    </button>{/if}
</Page>

<style>
  .item {
    padding: 10px 0;
  }
</style>
