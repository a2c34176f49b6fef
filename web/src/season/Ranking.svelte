<!-- @component The standings' table. A name opens that person's streaks and head to head. -->
<script lang="ts">
  import type { Standings } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { average } from './words';

  const { standings }: { standings: Standings } = $props();

  let opened = $state<number>();
  const nameOf = (key: number): string =>
    standings.people.find((person) => person.key === key)?.name ?? '';
</script>

<div class="paper">
  <table aria-label={t('season-standings')}>
    <thead>
      <tr>
        <td></td>
        <th>{t('season-column-wins')}</th>
        <th>{t('season-column-played')}</th>
        <th>
          {t('season-column-average')}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each standings.people.filter(({ played }) => played > 0) as person (person.key)}
        {const isOpen = $derived(opened === person.key)}
        <tr>
          <th scope="row">
            <button
              class="row"
              aria-expanded={isOpen}
              onclick={() => (opened = isOpen ? undefined : person.key)}
            >
              <span class="rank">{person.rank}</span>
              <span class="wraps">
                <bdi>{person.name}</bdi>
                {#if person.left}<small>{t('season-has-left')}</small>
                {:else if person.streak > 1}<small>
                    {t('season-streak', { count: person.streak })}
                  </small>{/if}
              </span>
            </button>
          </th>
          <td><b>{person.wins}</b></td>
          <td>{person.played}</td>
          <td>{average(person)}</td>
        </tr>
        {#if isOpen}
          <tr class="detail">
            <td colspan="4">
              <p>{t('season-best-streak', { best: person.best_streak, now: person.streak })}</p>
              <ul aria-label={t('season-head-to-head')}>
                {#each person.head_to_head as { key, ahead, behind } (key)}
                  <li class="row">
                    <span class="grow wraps">{t('season-against', { name: nameOf(key) })}</span>
                    <span>{t('season-ahead-behind', { ahead, behind })}</span>
                  </li>
                {/each}
              </ul>
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  <small class="centred">{t('season-ranking-hint')}</small>
</div>

<style>
  .paper {
    padding: 8px 12px 10px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }

  thead th {
    width: 3.75em;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    font-weight: 400;
  }

  tbody tr:not(.detail) {
    border-top: 1px solid #9993;
  }

  button {
    width: 100%;
    min-height: var(--tap);
    text-align: start;
  }

  .rank {
    flex: none;
    min-width: 14px;
    font: 700 1.125rem var(--serif);
  }

  td b {
    font-size: 1.25rem;
  }

  .detail td {
    padding-bottom: 8px;
    font-size: 0.875rem;
    text-align: start;
  }
</style>
