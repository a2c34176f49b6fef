<!-- @component What can be done about one regular, or one bot in a match. -->
<script lang="ts">
  import type { TableMessage, ToServer } from '#generated/protocol';
  import { notice } from '../lib/notice.svelte';
  import { isolate } from '../lib/messages.svelte';
  import { companionApi } from '../net/account';
  import type { LiveTable } from '../net/table.svelte';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import CompanionSheet from './CompanionSheet.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    key: number;
    onclose: () => void;
  }

  const { table, info, key, onclose }: Props = $props();

  const regular = $derived(info.regulars.find((one) => one.key === key));
  const name = $derived(isolate(table.person(key)?.name ?? ''));
  const isMe = $derived(key === table.myKey);
  const sharesMyPhone = $derived(!isMe && table.isOnMyPhone(key));
  const isAddedByMe = $derived(!!table.me && regular?.added_by === table.myKey);
  const isPlaying = $derived(
    info.status === 'playing' && info.seats.some((seat) => seat.key === key && !seat.left),
  );
  /** Nobody is taken out of a card match while they are playing it. */
  const isSafe = $derived(isPlaying && !info.drop_in && regular?.online === true);
  const fromMatch = $derived(
    isPlaying && !info.drop_in
      ? `They cannot come back to this match.${info.keeps_seats ? ' A bot takes over.' : ''} `
      : '',
  );
  let question = $state.raw<Question>();
  let page = $state<'rename' | 'move'>();
  const isABot = $derived(info.seats.some((seat) => seat.key === key && seat.bot && !seat.left));
  $effect(() => {
    if (!regular && !isABot) onclose();
  });

  function send(message: ToServer): void {
    table.send(message);
    onclose();
  }

  function ask(title: string, consequence: string, verb: string, message: ToServer): void {
    question = { title, consequence, verb, proceed: () => table.send(message) };
  }

  const deal = (dealt_in: boolean): void => send({ type: 'deal_in', key, dealt_in });
  const sendAway = (): void =>
    ask(
      `Send ${name} away?`,
      `${fromMatch}They can come back once the table has been quiet for six hours, or sooner if you let them.`,
      'Send them away',
      { type: 'send_away', key },
    );
  const remove = (): void =>
    ask(
      `Remove ${name}?`,
      `${fromMatch}They cannot join again until you let them back in. Their results stay.`,
      'Remove',
      { type: 'remove', key },
    );
  const takeOut = (): void =>
    ask(
      `Take ${name} out of this match?`,
      `${fromMatch}They stay at the table, and watch.`,
      'Take them out',
      { type: 'deal_in', key, dealt_in: false },
    );
  function erase(): void {
    question = {
      title: `Erase ${name}?`,
      consequence: `${fromMatch}Their name, results and answers go from every table, and cannot be brought back.`,
      verb: 'Erase',
      proceed: () =>
        void companionApi.erase(info.code, key).catch((error: Error) => notice.show(error.message)),
    };
  }
  const handOver = (): void =>
    ask(
      `Make ${name} the owner?`,
      'You stay a regular. Only they can then remove people, close a season or delete the table.',
      'Hand it over',
      { type: 'set_keeper', key },
    );
</script>

{#if question}
  <Confirm {question} {onclose} />
{:else if !regular}
  {#if isABot}
    {const proceed = (): void => void table.send({ type: 'remove', key })}
    <Confirm
      question={{ title: `Remove ${name}?`, consequence: fromMatch, verb: 'Remove', proceed }}
      {onclose}
    />
  {/if}
{:else if page}
  <CompanionSheet {page} code={info.code} companion={regular} {onclose} />
{:else}
  <Sheet title={name} {onclose}>
    <div class="well">
      {#if regular.sent_away && (table.isHost || table.isOwner)}
        <MenuItem
          icon="people"
          label="Let back in"
          onclick={() => send({ type: 'readmit', key })}
        />
      {:else if (table.isHost || table.isOnMyPhone(key)) && !regular.sent_away && (!isPlaying || regular.sits_out)}
        {#if info.dealt_in.includes(key) || (!table.isHost && !regular.sits_out)}
          <MenuItem
            icon="observe"
            label="Sit out"
            hint="Watch and talk, for this evening"
            onclick={() => deal(false)}
          />
        {:else}
          <MenuItem
            icon="hand"
            label="Deal in"
            hint={table.isHost && info.dealt_in.length >= info.max_players
              ? 'In place of a bot, or else whoever has played longest'
              : undefined}
            onclick={() => deal(true)}
          />
        {/if}
      {/if}
      {#if sharesMyPhone && isPlaying}
        <MenuItem icon="observe" label="Take out of this match" onclick={takeOut} />
      {/if}
      {#if sharesMyPhone && (!isPlaying || info.drop_in)}
        <MenuItem
          icon="phone"
          label="Stop sharing this phone"
          hint="Their results are kept"
          onclick={() => send({ type: 'share_phone', key, shared: false })}
        />
      {/if}
      {#if isAddedByMe}
        <MenuItem icon="share" label="Move to their own phone" onclick={() => (page = 'move')} />
        <MenuItem icon="chat" label="Change their name" onclick={() => (page = 'rename')} />
      {/if}
      {#if isMe && info.may_host}
        <MenuItem
          icon="host"
          label="Take over as host"
          onclick={() => send({ type: 'take_host' })}
        />
      {/if}
      {#if !isMe && table.isOwner && !regular.no_phone}
        <MenuItem icon="seal" label="Make them the owner" onclick={handOver} />
      {/if}
      {#if isAddedByMe}
        <MenuItem icon="close" label="Erase them" onclick={erase} />
      {:else if !isMe && (table.isHost || table.isOwner) && key !== info.keeper_key && !isSafe}
        {#if !regular.sent_away}
          <MenuItem icon="leave" label="Send away for the evening" onclick={sendAway} />
        {/if}
        {#if table.isOwner}<MenuItem icon="close" label="Remove for good" onclick={remove} />{/if}
      {/if}
    </div>
    {#if key === info.keeper_key}<small>{isMe ? 'You own' : `${name} owns`} this table.</small>{/if}
    {#if isMe && isPlaying}
      <small>You are in this match. The menu has the ways to leave it.</small>
    {:else if isSafe && !sharesMyPhone}
      <small>
        During this match you can only send away or remove someone who is not connected.
      </small>
    {/if}
  </Sheet>
{/if}
