<!-- @component What can be done about one regular, or one bot in a match. -->
<script lang="ts">
  import type { TableMessage, ToServer } from '#generated/protocol';
  import { isolate, t } from '../lib/messages.svelte';
  import { notice } from '../lib/notice.svelte';
  import { inARow } from '../lib/words';
  import { companionApi } from '../net/account';
  import { switchFor } from '../net/phone-languages';
  import type { LiveTable } from '../net/table.svelte';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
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
    isPlaying && !info.drop_in ? t('season-out-of-match', { replaced: info.keeps_seats }) : '',
  );
  /** It is a function, so that its words follow the language. */
  let question = $state.raw<() => Question>();
  let page = $state<'rename' | 'move'>();
  const isABot = $derived(info.seats.some((seat) => seat.key === key && seat.bot && !seat.left));
  $effect(() => {
    if (!regular && !isABot) onclose();
  });

  function send(message: ToServer): void {
    table.send(message);
    onclose();
  }

  const deal = (dealt_in: boolean): void => send({ type: 'deal_in', key, dealt_in });

  const sendAway = (): Question => ({
    title: t('season-send-away-title', { name }),
    consequence: inARow([fromMatch, t('season-send-away-consequence')]),
    verb: t('season-send-away-confirm'),
    proceed: () => table.send({ type: 'send_away', key }),
  });
  const remove = (): Question => ({
    title: t('season-remove-title', { name }),
    consequence: inARow([fromMatch, t('season-remove-consequence')]),
    verb: t('season-remove-confirm'),
    proceed: () => table.send({ type: 'remove', key }),
  });
  const takeOut = (): Question => ({
    title: t('season-take-out-title', { name }),
    consequence: inARow([fromMatch, t('season-take-out-consequence')]),
    verb: t('season-take-out-confirm'),
    proceed: () => table.send({ type: 'deal_in', key, dealt_in: false }),
  });
  const erase = (): Question => ({
    title: t('season-erase-title', { name }),
    consequence: inARow([fromMatch, t('season-erase-consequence')]),
    verb: t('season-erase-confirm'),
    proceed: () =>
      void companionApi
        .erase(info.code, key)
        .catch((error: Error) => notice.show(() => error.message)),
  });
  const handOver = (): Question => ({
    title: t('season-hand-over-title', { name }),
    consequence: t('season-hand-over-consequence'),
    verb: t('season-hand-over-confirm'),
    proceed: () => table.send({ type: 'set_keeper', key }),
  });
</script>

{#if question}
  <Confirm question={question()} {onclose} />
{:else if !regular}
  {#if isABot}
    <Confirm question={{ ...remove(), consequence: fromMatch }} {onclose} />
  {/if}
{:else if page}
  <CompanionSheet {page} code={info.code} companion={regular} {onclose} />
{:else}
  <Sheet title={name} {onclose}>
    <div class="well">
      {#if regular.sent_away && (table.isHost || table.isOwner)}
        <MenuItem
          icon="people"
          label={t('season-readmit')}
          onclick={() => send({ type: 'readmit', key })}
        />
      {:else if (table.isHost || table.isOnMyPhone(key)) && !regular.sent_away && (!isPlaying || regular.sits_out)}
        {#if info.dealt_in.includes(key) || (!table.isHost && !regular.sits_out)}
          <MenuItem
            icon="observe"
            label={t('season-sit-out')}
            hint={t('season-sit-out-hint')}
            onclick={() => deal(false)}
          />
        {:else}
          <MenuItem
            icon="hand"
            label={t('season-deal-in')}
            hint={table.isHost && info.dealt_in.length >= info.max_players
              ? t('season-deal-in-hint')
              : undefined}
            onclick={() => deal(true)}
          />
        {/if}
      {/if}
      {#if sharesMyPhone && isPlaying}
        <MenuItem
          icon="observe"
          label={t('season-take-out')}
          onclick={() => (question = takeOut)}
        />
      {/if}
      {#if sharesMyPhone && (!isPlaying || info.drop_in)}
        <MenuItem
          icon="phone"
          label={t('season-stop-sharing')}
          hint={t('season-stop-sharing-hint')}
          onclick={() => send({ type: 'share_phone', key, shared: false })}
        />
      {/if}
      {#if sharesMyPhone}<LanguageSwitch inMenu other={switchFor(table, key)} />{/if}
      {#if isAddedByMe}
        <MenuItem icon="share" label={t('season-move')} onclick={() => (page = 'move')} />
        <MenuItem icon="chat" label={t('season-rename')} onclick={() => (page = 'rename')} />
      {/if}
      {#if isMe && info.may_host}
        <MenuItem
          icon="host"
          label={t('season-take-host')}
          onclick={() => send({ type: 'take_host' })}
        />
      {/if}
      {#if !isMe && table.isOwner && !regular.no_phone}
        <MenuItem icon="seal" label={t('season-hand-over')} onclick={() => (question = handOver)} />
      {/if}
      {#if isAddedByMe}
        <MenuItem icon="close" label={t('season-erase')} onclick={() => (question = erase)} />
      {:else if !isMe && (table.isHost || table.isOwner) && key !== info.keeper_key && !isSafe}
        {#if !regular.sent_away}
          <MenuItem
            icon="leave"
            label={t('season-send-away')}
            onclick={() => (question = sendAway)}
          />
        {/if}
        {#if table.isOwner}<MenuItem
            icon="close"
            label={t('season-remove')}
            onclick={() => (question = remove)}
          />{/if}
      {/if}
    </div>
    {#if key === info.keeper_key}<small>{t('season-owner', { name, you: isMe })}</small>{/if}
    {#if isMe && isPlaying}
      <small>{t('season-in-this-match')}</small>
    {:else if isSafe && !sharesMyPhone}
      <small>
        {t('season-only-if-away')}
      </small>
    {/if}
  </Sheet>
{/if}
