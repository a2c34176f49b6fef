<!-- @component A table on a big screen, to be read from across a room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nightOn } from '../../lib/dates';
  import { isolate, t } from '../../lib/messages.svelte';
  import { list } from '../../lib/words';
  import type { LiveTable } from '../../net/table.svelte';
  import Recap from '../../season/Recap.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import type { Game, GameScreens, Totals } from '../../ui/game';
  import LanguageSwitch from '../../ui/LanguageSwitch.svelte';
  import Fitted from './Fitted.svelte';
  import TotalsStrip from './TotalsStrip.svelte';
  import TvSound from './TvSound.svelte';
  import Welcome from './Welcome.svelte';

  interface Props {
    table: LiveTable;
    game: Game;
    screens: GameScreens;
    totals: Totals | undefined;
    match: Snippet;
  }

  const { table, game, screens, totals, match }: Props = $props();

  const { info } = $derived(table);
  const situation = $derived.by(() => {
    if (!table.connection.isUp) return info ? table.connection.outage : t('table-connecting');
    if (info?.recap) return info.night ? t('tv-next-time', { night: nightOn(info.night) }) : '';
    return table.match
      ? screens.situation(table.match.view)
      : (screens.summarize?.(info?.settings) ?? '');
  });
  const playing = $derived(info?.dealt_in.flatMap((key) => table.person(key) ?? []) ?? []);
  const watching = $derived(
    info?.regulars.filter(({ key, online }) => online && !info.dealt_in.includes(key)) ?? [],
  );
</script>

<div class="tv">
  <section>
    <Fitted height={540}>
      <header class="row">
        <h1><bdi>{info?.recap ? (info.name ?? t('tv-recap-title')) : game.name}</bdi></h1>
        <p class="grow" role="status">{situation}</p>
        <TvSound connection={table.connection} />
        <LanguageSwitch />
      </header>
      {#if info?.recap}
        <div class="page stack recap">
          <Recap recap={info.recap} regulars={info.regulars} wide />
        </div>
      {:else if info?.status === 'lobby'}
        <div class="page lobby centred">
          <div class="art"><game.Art /></div>
          <ul aria-label={t('tv-players')}>
            {#each playing as seat (seat.key)}
              <li><Avatar {seat} /><b class="clipped"><bdi>{seat.name}</bdi></b></li>
            {/each}
          </ul>
          {#if watching.length > 0}<p>
              {t('tv-watching', { names: list(watching.map(({ name }) => isolate(name))) })}
            </p>{/if}
          <h1 class="lit wraps">{t('tv-waiting-for-host', { name: table.hostName })}</h1>
        </div>
      {:else}
        {@render match()}
        {#if totals}<TotalsStrip {table} {totals} />{/if}
      {/if}
    </Fitted>
  </section>
  {#if info?.code && !info.hides_invitation && !table.isSolo}
    <aside aria-label={t('tv-invitation')}><Fitted height={720}><Welcome {info} /></Fitted></aside>
  {/if}
</div>

<style>
  .tv {
    --column: 1100px;
    display: flex;
    height: 100%;
  }

  .tv :global(.button),
  .tv :global(.aside) {
    display: none;
  }

  .tv :global(.page) {
    padding-inline: max(20px, (100% - var(--column)) / 2);
  }

  section {
    flex: 1;
  }

  aside {
    flex: 0 0 44vh;
    background: var(--night);
  }

  header {
    flex: none;
    gap: 14px;
    padding: 12px 24px 3px;
    padding-inline-end: 12px;
  }

  header h1 {
    flex: none;
  }

  p {
    color: var(--mist);
  }

  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    gap: 16px;
  }

  .recap {
    --column: 640px;
    align-content: center;
  }

  .art {
    --card: 72px;
  }

  ul {
    --avatar: 32px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 16px 8px;
  }

  li {
    display: grid;
    justify-items: center;
    gap: 6px;
    width: 104px;
    font-size: 1.25rem;
  }

  li b {
    max-width: 100%;
  }
</style>
