<!-- @component The part of the menu that changes the table: the host's controls, and the ways out. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { inARow } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import type { Question } from '../ui/Confirm.svelte';
  import MenuItem from '../ui/MenuItem.svelte';

  const {
    table,
    info,
    ask,
  }: { table: LiveTable; info: TableMessage; ask: (question: Question) => void } = $props();

  const replaceCode: Question = $derived({
    title: t('menu-new-code-title'),
    consequence: t('menu-new-code-consequence'),
    verb: t('menu-new-code-confirm'),
    proceed: () => table.send({ type: 'replace_code' }),
  });
  const closeTable: Question = $derived({
    title: t('menu-delete-title'),
    consequence: t('menu-delete-consequence'),
    verb: t('menu-delete-confirm'),
    proceed: () => table.send({ type: 'close' }),
  });
  const isCampaign = $derived(info.lifespan === 'campaign');
  const abandon: Question = $derived({
    title: t('menu-abandon-title', { isCampaign }),
    consequence: t('menu-abandon-consequence'),
    verb: t('menu-abandon-confirm', { isCampaign }),
    proceed: () => table.send({ type: 'abandon', match_number: info.match_number ?? 0 }),
  });
  const startOver: Question = $derived({
    title: t('menu-start-over-title'),
    consequence: t('menu-start-over-consequence'),
    verb: t('menu-start-over-confirm'),
    proceed: () => table.send({ type: 'start_over' }),
  });
  const door = $derived(info.locked ? 'locked' : info.guarded ? 'guarded' : 'open');
  const isInMatch = $derived(info.status === 'playing' && info.you !== null);

  function whatLeavingTheMatchDoes(): string {
    if (info.seats.filter(({ bot, left }) => !bot && !left).length === 1)
      return t('menu-leaving-last-player', { isCampaign });
    if (isCampaign) return t('menu-leaving-roster');
    if (info.drop_in) return t('menu-leaving-goes-on');
    return t('menu-leaving-forfeits', { botTakesOver: info.keeps_seats });
  }

  function whatLeavingDoes(): string {
    const others = info.regulars.filter(({ key }) => key !== table.myKey);
    if (others.every(({ no_phone }) => no_phone))
      return inARow([
        t('menu-leaving-last-regular', { hasOthers: others.length > 0 }),
        t('menu-leaving-or-rest'),
      ]);
    return inARow([
      isInMatch && whatLeavingTheMatchDoes(),
      others.some(
        ({ added_by, plays_on }) => added_by === table.myKey && plays_on === table.myKey,
      ) && t('menu-leaving-with-sharers'),
      table.isOwner && t('menu-leaving-new-owner'),
      t('menu-leaving-way-back', { door }),
      t('menu-leaving-or-rest'),
    ]);
  }

  const sitOut: Question = $derived({
    title:
      table.phone.seats.length > 0
        ? t('menu-sit-out-shared-title', { name: table.name(info.you ?? 0) })
        : t('menu-sit-out-title'),
    consequence: inARow([
      whatLeavingTheMatchDoes(),
      t('menu-leaving-to-watch'),
      t('menu-leaving-or-rest'),
    ]),
    verb: t('menu-sit-out-confirm'),
    proceed: () => table.send({ type: 'deal_in', key: table.myKey ?? 0, dealt_in: false }),
  });
  const leave: Question = $derived({
    title: t('menu-leave-title'),
    consequence: whatLeavingDoes(),
    verb: t('menu-leave-confirm'),
    proceed: () => table.send({ type: 'leave' }),
  });
</script>

{#if (table.isHost || table.isOwner) && !table.isSolo}
  <div class="well">
    <MenuItem
      icon="lock"
      label={info.locked ? t('menu-unlock') : t('menu-lock')}
      hint={t('menu-door', { door })}
      onclick={() => table.send({ type: 'lock', locked: !info.locked })}
    />
    <MenuItem icon="reconsider" label={t('menu-new-code')} onclick={() => ask(replaceCode)} />
  </div>
{/if}
{#if table.me}
  <div class="well">
    {#if info.may_abandon}
      <MenuItem
        icon="close"
        label={t('menu-abandon', { isCampaign })}
        onclick={() => ask(abandon)}
      />
    {/if}
    {#if isInMatch && !table.isSolo}
      <MenuItem icon="observe" label={t('menu-sit-out')} onclick={() => ask(sitOut)} />
    {/if}
    {#if !table.isSolo}<MenuItem
        icon="leave"
        label={t('menu-leave')}
        onclick={() => ask(leave)}
      />{/if}
    {#if info.lifespan === 'personal'}
      <MenuItem icon="reconsider" label={t('menu-start-over')} onclick={() => ask(startOver)} />
    {:else if table.isOwner}
      <MenuItem icon="close" label={t('menu-delete')} onclick={() => ask(closeTable)} />
    {/if}
  </div>
{/if}
