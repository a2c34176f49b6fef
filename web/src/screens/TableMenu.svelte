<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import type { LiveTable } from '../connection/table.svelte';
  import type { Game, GameScreens } from '../games/game';
  import { route } from '../lib/route.svelte';
  import type { IconName } from '../parts/art';
  import Confirm, { type Question } from '../parts/Confirm.svelte';
  import Icon from '../parts/Icon.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import HouseRules from './HouseRules.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import Invite from './Invite.svelte';
  import NameForm from './NameForm.svelte';
  import Seats from './Seats.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    game: Game;
    screens: GameScreens;
    onclose: () => void;
  }

  const { table, info, game, screens, onclose }: Props = $props();

  let page = $state<'menu' | 'help' | 'rules' | 'players' | 'name'>('menu');
  let question = $state.raw<Question | null>(null);

  const replaceCode: Question = {
    title: 'Get a new code?',
    consequence: 'The old code and link stop working. Everyone who has a seat keeps it.',
    verb: 'Replace it',
    proceed: () => table.send({ type: 'replace_code' }),
  };
  const closeTable: Question = {
    title: 'Close this table?',
    consequence: 'It ends for everyone, with any match that is under way.',
    verb: 'Close it',
    proceed: () => table.send({ type: 'close' }),
  };
  const startOver: Question = {
    title: 'Start over?',
    consequence: 'This story is lost. The endings that you have reached are kept.',
    verb: 'Start over',
    proceed: () => table.send({ type: 'start_over' }),
  };
  const leave: Question = $derived({
    title: 'Leave this table?',
    consequence:
      info.status === 'playing'
        ? `You cannot come back to this match${info.keeps_seats ? ', and a bot takes over' : ''}. To take a break, just close the page: your seat is kept.`
        : 'Your seat goes. You can join again with the link.',
    verb: 'Leave',
    proceed: () => table.send({ type: 'leave' }),
  });
</script>

{#snippet item(icon: IconName, label: string, onclick: () => void, hint?: string)}
  <button class="item" {onclick}>
    <Icon name={icon} />
    <span class="grow">
      <b>{label}</b>{#if hint}<small>{hint}</small>{/if}
    </span>
  </button>
{/snippet}

{#if question}
  <Confirm {question} {onclose} />
{:else if page === 'help'}
  <HowToPlay {game} {onclose} />
{:else if page === 'rules'}
  <HouseRules {table} {info} {screens} {onclose} />
{:else if page === 'name'}
  <Sheet title="Change your name" {onclose}><NameForm verb="Save" then={onclose} /></Sheet>
{:else if page === 'players'}
  <Sheet title="Players" {onclose}>
    <Seats {table} {info} />
    <Invite {info} {game} />
  </Sheet>
{:else}
  <Sheet title="Menu" {onclose}>
    <div class="well">
      {@render item('help', 'How to play', () => (page = 'help'))}
      {#if screens.Rules}{@render item('rules', 'House rules', () => (page = 'rules'))}{/if}
      {#if !info.lasting}{@render item(
          'people',
          'Players and invitation',
          () => (page = 'players'),
        )}{/if}
      {@render item('chat', 'Change your name', () => (page = 'name'))}
      {@render item(
        'home',
        'Home',
        () => route.home(),
        info.you === null ? undefined : 'Your seat is kept',
      )}
    </div>
    {#if info.lasting}
      <div class="well">
        {@render item('reconsider', 'Start over', () => (question = startOver))}
      </div>
    {:else if table.isHost}
      <div class="well">
        {@render item(
          'lock',
          info.locked ? 'Unlock the table' : 'Lock the table',
          () => table.send({ type: 'lock', locked: !info.locked }),
          info.locked ? 'Nobody new can join or watch' : 'Anyone with the link can come in',
        )}
        {@render item('reconsider', 'Get a new code', () => (question = replaceCode))}
        {@render item('close', 'Close the table', () => (question = closeTable))}
      </div>
    {/if}
    {#if info.you !== null && !info.lasting}
      <div class="well">{@render item('leave', 'Leave the table', () => (question = leave))}</div>
    {/if}
  </Sheet>
{/if}
