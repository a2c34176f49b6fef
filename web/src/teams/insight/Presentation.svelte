<!-- @component A team's insight on one page, for a shared screen and for paper. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { InsightPage } from '#generated/protocol';
  import { format } from '../../lib/dates';
  import { t } from '../../lib/messages.svelte';
  import { route } from '../../lib/route.svelte';
  import { inARow } from '../../lib/words';
  import Icon from '../../ui/Icon.svelte';
  import Bar from './Bar.svelte';
  import { blindSpotLine, namer } from './names';
  import type { Summary as Words } from './summary';
  import Summary from './Summary.svelte';
  import ValuesPanel from './ValuesPanel.svelte';

  interface Props {
    team: string;
    /** Such as "The last 30 days". */
    period: string;
    page: InsightPage;
    summary: Words;
    onclose: () => void;
  }

  const { team, period, page, summary, onclose }: Props = $props();

  const { insight } = $derived(page);
  const today = $derived(format(Date.now() / 1000, { dateStyle: 'long' }));

  onMount(() => {
    // Every size is in rem, so this scales all of it to a wide screen.
    document.documentElement.classList.add('presenting');
    const release = route.closeOnBack(onclose);
    return () => {
      document.documentElement.classList.remove('presenting');
      release();
    };
  });
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && onclose()} />

<main>
  <header class="row">
    <div class="grow">
      <h1 class="wraps"><bdi>{team}</bdi></h1>
      <small>
        {inARow([
          t('insight-sheet-covers', { period, today, count: insight.rounds }),
          t('insight-caveat'),
        ])}
      </small>
    </div>
    <button class="aside" onclick={() => print()}>{t('insight-sheet-print')}</button>
    <button class="icon-button" aria-label={t('insight-sheet-close')} onclick={onclose}>
      <Icon name="close" />
    </button>
  </header>
  <Summary {summary} />
  <section class="paper stack" aria-label={t('insight-sheet-figures')}>
    <Bar label={t('insight-sheet-right')} figure={insight.sync} unit="read" />
    <Bar label={t('insight-chance')} figure={insight.chance} unit="read" faint />
    <Bar label={t('insight-sheet-changed')} figure={insight.changes} unit="decision" />
    <div>
      <h3>{t('insight-blind-spots')}</h3>
      {#each insight.blind_spots as spot (spot)}
        <small class="wraps">{blindSpotLine(spot, namer(page))}</small>
      {:else}
        <small>{t('insight-sheet-no-blind-spot')}</small>
      {/each}
    </div>
  </section>
  <ValuesPanel values={insight.values} />
</main>

<style>
  main {
    display: grid;
    gap: 0.75rem;
    align-content: start;
    min-height: 100vh;
    padding: 0.75rem 1.25rem 1.25rem;
    background: var(--felt);
  }

  header {
    grid-column: 1 / -1;
  }

  .aside {
    flex: none;
    padding: 0 8px;
  }

  h3 + small {
    margin-top: 4px;
  }

  @media screen and (min-width: 900px) {
    :global(:root.presenting) {
      font-size: min(1.55vw, 2.85vh);
    }

    main {
      grid-template-columns: 5fr 4fr 4fr;
      grid-template-rows: auto 1fr;
    }

    main > :global(:nth-child(2)) {
      font-size: 1.2rem;
    }
  }

  @media print {
    :global(:root.presenting) {
      background: none;
      color-scheme: light;
    }

    main {
      --paper: #fff;
      --mist: var(--ink-soft);
      --shadow: none;
      grid-template-columns: 1fr 1fr;
      min-height: 0;
      background: none;
      color: var(--ink);
      print-color-adjust: exact;
    }

    main > :global(:nth-child(2)) {
      grid-column: 1 / -1;
    }

    button {
      display: none;
    }
  }
</style>
