<!-- @component Who reads whom: a grid where there is room, and on a phone my own row and column. -->
<script lang="ts">
  import type { MemberInfo } from '#generated/protocol';
  import type { Figure, Pair } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { percent } from '../../lib/words';
  import Bar from './Bar.svelte';
  import Panel from './Panel.svelte';

  const { pairs, members, you }: { pairs: Pair[]; members: MemberInfo[]; you: number } = $props();

  const NONE: Figure = { share: null, count: 0 };
  const hits = (reader: number, subject: number): Figure =>
    pairs.find((pair) => pair.reader === reader && pair.subject === subject)?.hits ?? NONE;
  const played = $derived(
    members.filter(({ key }) =>
      pairs.some(({ reader, subject }) => key === reader || key === subject),
    ),
  );
  const others = $derived(played.filter(({ key }) => key !== you));
</script>

<Panel title={t('insight-pairs')} about={t('insight-pairs-about')}>
  {#if others.length === 0}
    <small><i>{t('insight-too-few')}</i></small>
  {:else}
    <div class="stack lists">
      {#if others.length === played.length}
        <small>{t('insight-pairs-absent')}</small>
      {:else}
        <h3>{t('insight-pairs-by-you')}</h3>
        {#each others as { key, name } (key)}<Bar
            label={name}
            figure={hits(you, key)}
            unit="read"
          />{/each}
        <h3>{t('insight-pairs-of-you')}</h3>
        {#each others as { key, name } (key)}<Bar
            label={name}
            figure={hits(key, you)}
            unit="read"
          />{/each}
      {/if}
    </div>
    <div class="grid">
      <table>
        <caption>
          <small>{t('insight-pairs-caption')}</small>
        </caption>
        <thead>
          <tr>
            <td></td>
            {#each played as { key, name } (key)}<th scope="col" class="clipped" title={name}>
                <bdi>{name}</bdi>
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each played as reader (reader.key)}
            <tr>
              <th scope="row" class="clipped" title={reader.name}><bdi>{reader.name}</bdi></th>
              {#each played as { key } (key)}
                {const { share, count } = $derived(hits(reader.key, key))}
                <td style:background={share === null ? undefined : `rgb(79 219 207 / ${share})`}>
                  {#if key !== reader.key}<b>{share === null ? '–' : percent(share)}</b><small>
                      {t('insight-pairs-count', { count })}
                    </small>{/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</Panel>

<style>
  .grid {
    display: none;
    overflow-x: auto;
  }

  table {
    width: 100%;
    font-size: 0.875rem;
    text-align: center;
  }

  th {
    max-width: 5em;
  }

  td {
    padding: 4px;
    border-radius: 6px;
    white-space: nowrap;
  }

  @media (min-width: 700px) {
    .lists {
      display: none;
    }

    .grid {
      display: block;
    }
  }
</style>
