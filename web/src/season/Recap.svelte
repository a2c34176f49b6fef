<!-- @component How an evening or a season went. -->
<script lang="ts">
  import type { RegularInfo, Standings } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import { leaders, tell, winsOfPlayed } from './words';

  interface Props {
    recap: Standings;
    regulars: RegularInfo[];
    wide?: boolean;
  }

  const { recap, regulars, wide = false }: Props = $props();

  const { heading, verdict, played } = $derived(tell(recap));
</script>

{#snippet face({ key, name }: { key: number; name: string })}
  <Avatar seat={{ key, name, look: regulars.find((one) => one.key === key)?.look }} />
{/snippet}

<header class="centred wraps">
  <div class="row centred podium">
    <Icon name="star" size={26} />
    {#each leaders(recap) as person (person.key)}{@render face(person)}{/each}
    <Icon name="star" size={26} />
  </div>
  <h1>{verdict}</h1>
  <small>{heading} · {played}</small>
</header>
<ol class={['paper', { halved: wide && recap.people.length > 4 }]} aria-label={t('season-recap')}>
  {#each recap.people as person (person.key)}
    <li class="item">
      <h3>{person.rank}</h3>
      {@render face(person)}
      <b class="grow clipped"><bdi>{person.name}</bdi></b>
      <span>{winsOfPlayed(person)}</span>
    </li>
  {/each}
</ol>

<style>
  .podium {
    --avatar: 30px;
    flex-wrap: wrap;
    gap: 12px;
    margin-bottom: 10px;
    color: var(--lamp);
  }

  small {
    margin-top: 4px;
    font-size: 0.9375rem;
  }

  ol {
    --avatar: 16px;
    padding-block: 4px;
  }

  .halved {
    columns: 2;
    column-gap: 32px;

    li {
      border: 0;
      break-inside: avoid;
    }
  }

  h3 {
    flex: none;
  }

  li > span:last-child {
    max-width: 40%;
    text-align: end;
  }
</style>
