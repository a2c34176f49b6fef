<!-- @component The part of the menu that changes the table: the host's controls, and the ways out. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import type { LiveTable } from '../net/table.svelte';
  import type { Question } from '../ui/Confirm.svelte';
  import MenuItem from '../ui/MenuItem.svelte';

  const {
    table,
    info,
    ask,
  }: { table: LiveTable; info: TableMessage; ask: (question: Question) => void } = $props();

  const replaceCode: Question = {
    title: 'Get a new code?',
    consequence:
      'The old code and link stop working. Every regular stays, and the TV’s link goes on working.',
    verb: 'Replace it',
    proceed: () => table.send({ type: 'replace_code' }),
  };
  const closeTable: Question = {
    title: 'Delete this table?',
    consequence:
      'It ends for everyone, with its standings and any unfinished match or Campaign. It cannot be brought back.',
    verb: 'Delete it',
    proceed: () => table.send({ type: 'close' }),
  };
  const isCampaign = $derived(info.lifespan === 'campaign');
  const abandon: Question = $derived({
    title: isCampaign ? 'Delete this Campaign?' : 'Give this match up?',
    consequence:
      'It ends for everyone, counts for nobody, and cannot be brought back. The table stays.',
    verb: isCampaign ? 'Delete it' : 'Give it up',
    proceed: () => table.send({ type: 'abandon', match_number: info.match_number ?? 0 }),
  });
  const startOver: Question = {
    title: 'Start over?',
    consequence: 'This story is lost. The endings that you have reached are kept.',
    verb: 'Start over',
    proceed: () => table.send({ type: 'start_over' }),
  };
  const REST = 'To take a break, just close the page: your seat is kept.';
  const isInMatch = $derived(info.status === 'playing' && info.you !== null);

  function whatLeavingTheMatchDoes(): string {
    if (info.seats.filter(({ bot, left }) => !bot && !left).length === 1)
      return `You are the last person in this ${isCampaign ? 'Campaign' : 'match'}, so it is gone for good.`;
    if (isCampaign) return 'You come off its roster.';
    if (info.drop_in) return 'The game goes on without you.';
    return `You cannot come back to this match${info.keeps_seats ? ', and a bot takes over' : ''}. It counts as a last place.`;
  }

  function whatLeavingDoes(): string {
    const others = info.regulars.filter(({ key }) => key !== table.myKey);
    if (others.every(({ no_phone }) => no_phone))
      return `You are its last regular${others.length > 0 ? ' with a phone' : ''}, so the table is deleted, with all that it holds. ${REST}`;
    const wayBack = info.locked
      ? ', once the table is unlocked'
      : info.guarded
        ? ', if someone lets you in'
        : '';
    return [
      isInMatch && whatLeavingTheMatchDoes(),
      others.some(
        ({ added_by, plays_on }) => added_by === table.myKey && plays_on === table.myKey,
      ) && 'Those whom you added to this phone leave too.',
      table.isOwner && 'Another regular becomes its owner.',
      `Your results are kept, and you can join again with the link${wayBack}.`,
      REST,
    ]
      .filter(Boolean)
      .join(' ');
  }

  const sitOut: Question = $derived({
    title:
      table.phone.seats.length > 0
        ? `Take ${table.name(info.you ?? 0)} out of this match?`
        : 'Leave this match?',
    consequence: `${whatLeavingTheMatchDoes()} You stay at the table, and watch. ${REST}`,
    verb: 'Leave it',
    proceed: () => table.send({ type: 'deal_in', key: table.myKey ?? 0, dealt_in: false }),
  });
  const leave: Question = $derived({
    title: 'Leave this table?',
    consequence: whatLeavingDoes(),
    verb: 'Leave',
    proceed: () => table.send({ type: 'leave' }),
  });
</script>

{#if (table.isHost || table.isOwner) && !table.isSolo}
  <div class="well">
    <MenuItem
      icon="lock"
      label={info.locked ? 'Unlock the table' : 'Lock the table'}
      hint={info.locked
        ? 'Nobody new can join. The TV’s link still works'
        : `Anyone with the link can ${info.guarded ? 'ask to ' : ''}come in`}
      onclick={() => table.send({ type: 'lock', locked: !info.locked })}
    />
    <MenuItem icon="reconsider" label="Get a new code" onclick={() => ask(replaceCode)} />
  </div>
{/if}
{#if table.me}
  <div class="well">
    {#if info.may_abandon}
      <MenuItem
        icon="close"
        label={isCampaign ? 'Delete the Campaign' : 'Give the match up'}
        onclick={() => ask(abandon)}
      />
    {/if}
    {#if isInMatch && !table.isSolo}
      <MenuItem icon="observe" label="Leave this match" onclick={() => ask(sitOut)} />
    {/if}
    {#if !table.isSolo}<MenuItem
        icon="leave"
        label="Leave the table"
        onclick={() => ask(leave)}
      />{/if}
    {#if info.lifespan === 'personal'}
      <MenuItem icon="reconsider" label="Start over" onclick={() => ask(startOver)} />
    {:else if table.isOwner}
      <MenuItem icon="close" label="Delete the table" onclick={() => ask(closeTable)} />
    {/if}
  </div>
{/if}
