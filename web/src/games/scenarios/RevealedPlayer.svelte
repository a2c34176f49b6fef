<script lang="ts">
  import type { Revealed } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Letter from './Letter.svelte';
  import Lettered from './Lettered.svelte';
  import type { Play } from './play.svelte';
  import { confidenceName, letter, signed } from './words';

  interface Props {
    play: Play;
    player: Revealed;
    options: string[];
    /** Whether their choice is showing yet. */
    open: boolean;
  }

  const { play, player, options, open }: Props = $props();
</script>

<section class="well stack" aria-label={play.name(player.seat)}>
  <div class="row">
    <Avatar seat={play.face(player.seat)} />
    <h3 class="grow wraps">{play.name(player.seat)}</h3>
    {#if open && player.runner_up !== null}<small>
        <Lettered text={t('scenarios-reveal-runner-up', { letter: letter(player.runner_up) })} />
      </small>{/if}
  </div>
  {#if player.read_as.length > 0}
    <ul>
      {#each player.read_as as { reader, option, confidence, verdict, points } (reader)}
        <li class="row">
          <span class="grow wraps">{t('scenarios-reveal-expected', { ...play.who(reader) })}</span>
          <Letter {option} />
          <span class="stake">{confidenceName(confidence)}</span>
          <b class={['verdict', open && verdict]}>
            {open ? t('scenarios-reveal-verdict', { verdict, points: signed(points) }) : '?'}
          </b>
        </li>
      {/each}
    </ul>
  {/if}
  {#if open}
    <div class="row chose">
      <Letter option={player.first} />
      <p class="grow wraps">
        <b><Passage text={options[player.first] ?? ''} /></b>
        {#if player.reason}<small><q dir="auto">{player.reason}</q></small>{/if}
      </p>
    </div>
  {/if}
</section>

<style>
  section {
    --avatar: 16px;
    gap: 8px;
    padding: 10px 12px 12px;
  }

  section {
    animation: appear var(--slow) var(--ease);
  }

  li {
    padding: 2px 0;
    color: var(--mist);
    font-size: 0.875rem;
  }

  .stake {
    flex: none;
    min-width: 3.2em;
  }

  .verdict {
    flex: none;
    min-width: 4.4em;
    text-align: end;
  }

  .hit {
    color: var(--online);
    animation: stamp var(--slow) var(--ease);
  }

  .chose {
    align-items: start;
    gap: 10px;
    animation: turn-over var(--slow) var(--ease);
  }

  .chose p {
    align-self: center;
  }

  .chose small {
    margin-top: 4px;
    font-size: 0.9375rem;
    font-style: italic;
  }

  @keyframes turn-over {
    from {
      transform: perspective(400px) rotateX(-90deg);
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
      translate: 0 12px;
    }
  }

  @media (max-width: 18em) {
    .row {
      flex-wrap: wrap;
    }

    .grow {
      flex-basis: auto;
    }
  }
</style>
