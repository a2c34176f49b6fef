<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import type { LiveTable } from '../connection/table.svelte';
  import type { Game, GameScreens } from '../games/game';
  import { route } from '../lib/route.svelte';
  import Confirm, { type Question } from '../parts/Confirm.svelte';
  import MenuItem from '../parts/MenuItem.svelte';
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
  const deleteCampaign: Question = {
    title: 'Delete this Campaign?',
    consequence: 'It ends for everyone on its roster, and cannot be brought back.',
    verb: 'Delete it',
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
      info.status === 'playing' && !info.drop_in
        ? `You cannot come back to this match${info.keeps_seats ? ', and a bot takes over' : ''}. To take a break, just close the page: your seat is kept.`
        : 'Your seat goes. You can join again with the link.',
    verb: 'Leave',
    proceed: () => table.send({ type: 'leave' }),
  });
</script>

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
    {#if !info.adjourned}<Invite {info} {game} />{/if}
  </Sheet>
{:else}
  <Sheet title="Menu" {onclose}>
    <div class="well">
      <MenuItem icon="help" label="How to play" onclick={() => (page = 'help')} />
      {#if screens.Rules}<MenuItem
          icon="rules"
          label="House rules"
          onclick={() => (page = 'rules')}
        />{/if}
      {#if !table.isSolo}<MenuItem
          icon="people"
          label="Players and invitation"
          onclick={() => (page = 'players')}
        />{/if}
      <MenuItem icon="chat" label="Change your name" onclick={() => (page = 'name')} />
      <MenuItem
        icon="home"
        label="Home"
        hint={info.you === null ? undefined : 'Your seat is kept'}
        onclick={() => route.home()}
      />
    </div>
    {#if table.isHost && !table.isSolo}
      <div class="well">
        <MenuItem
          icon="lock"
          label={info.locked ? 'Unlock the table' : 'Lock the table'}
          hint={info.locked ? 'Nobody new can join or watch' : 'Anyone with the link can come in'}
          onclick={() => table.send({ type: 'lock', locked: !info.locked })}
        />
        <MenuItem
          icon="reconsider"
          label="Get a new code"
          onclick={() => (question = replaceCode)}
        />
      </div>
    {/if}
    {#if info.you !== null}
      <div class="well">
        {#if info.lifespan === 'personal'}
          <MenuItem icon="reconsider" label="Start over" onclick={() => (question = startOver)} />
        {:else if table.isKeeper && info.lifespan === 'campaign'}
          <MenuItem
            icon="close"
            label="Delete the Campaign"
            onclick={() => (question = deleteCampaign)}
          />
        {:else if table.isKeeper}
          <MenuItem icon="close" label="Close the table" onclick={() => (question = closeTable)} />
        {/if}
        {#if !table.isSolo}<MenuItem
            icon="leave"
            label="Leave the table"
            onclick={() => (question = leave)}
          />{/if}
      </div>
    {/if}
  </Sheet>
{/if}
