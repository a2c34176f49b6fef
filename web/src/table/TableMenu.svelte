<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { deletedAt } from '../lib/dates';
  import { holder } from '../lib/language.svelte';
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import HouseRules from '../lobby/HouseRules.svelte';
  import Invite from '../lobby/Invite.svelte';
  import Seats from '../lobby/Seats.svelte';
  import Tempo from '../lobby/Tempo.svelte';
  import { switchFor } from '../net/phone-languages';
  import { profile } from '../net/profile.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import type { IconName } from '../ui/art';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import type { Game, GameScreens } from '../ui/game';
  import HowToPlay from '../ui/HowToPlay.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Opening from '../ui/Opening.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Unreachable from '../ui/Unreachable.svelte';
  import SeatMenu from './SeatMenu.svelte';
  import SoundItems from './SoundItems.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    game: Game;
    screens: GameScreens;
    onclose: () => void;
  }

  const { table, info, game, screens, onclose }: Props = $props();

  type Page =
    | 'help'
    | 'rules'
    | 'tempo'
    | 'players'
    | 'tv'
    | 'deal'
    | 'carry'
    | 'key'
    | 'push'
    | 'name'
    | 'seat';

  let page = $state<Page>();
  let question = $state.raw<Question>();
  const isRegular = $derived(table.me !== undefined);
  const mayClaim = $derived(
    !table.isPassive &&
      (info.you === null || (info.guarded && (info.status !== 'playing' || info.drop_in))),
  );

  function open(aside: LiveTable['aside']): void {
    table.aside = aside;
    onclose();
  }

  function pause(paused: boolean): void {
    table.send({ type: 'pause', paused });
    onclose();
  }
</script>

{#snippet item(opens: Page, icon: IconName, label: string)}
  <MenuItem {icon} {label} onclick={() => (page = opens)} />
{/snippet}

{#if question}
  <Confirm {question} {onclose} />
{:else if page === 'help'}
  <HowToPlay {game} {onclose} />
{:else if page === 'rules'}
  <HouseRules {table} {info} {screens} {onclose} />
{:else if page === 'tempo' && info.tempo}
  <Tempo {table} tempo={info.tempo} {onclose} />
{:else if page === 'players'}
  <Sheet title={t('menu-players-title')} {onclose}>
    <Seats {table} {info} />
    {#if info.code && !(table.isPassive && info.hides_invitation)}<Invite {info} {game} />{/if}
  </Sheet>
{:else if page === 'name'}
  <Sheet title={t('menu-name')} {onclose}>
    <NameForm verb={t('menu-name-save')} then={onclose} />
  </Sheet>
{:else if page && page !== 'tempo'}
  {#await import('./MenuPages.svelte')}<Opening />{:then { default: MenuPages }}
    <MenuPages {page} {table} {info} {onclose} />
  {:catch}
    <Unreachable {onclose} />
  {/await}
{:else}
  <Sheet title={t('menu-title')} {onclose}>
    <div class="well">
      {#if table.isHost && info.tempo && info.status === 'playing'}
        {const { paused } = $derived(info.tempo)}
        <MenuItem
          icon={paused ? 'play' : 'pause'}
          label={paused ? t('menu-resume') : t('menu-pause')}
          onclick={() => pause(!paused)}
        />
      {/if}
      {#if info.take_backs && info.status === 'playing' && (table.match?.seat ?? null) !== null}
        <MenuItem
          icon="undo"
          label={t('menu-take-back')}
          onclick={() => (table.send({ type: 'take_back' }), onclose())}
        />
      {/if}
      {@render item('help', 'help', t('menu-how-to-play'))}
      {#if screens.loadRules}{@render item('rules', 'rules', t('menu-house-rules'))}{/if}
      {#if info.tempo}{@render item('tempo', 'clock', t('menu-tempo'))}{/if}
      {#if !table.isSolo}{@render item('players', 'people', t('menu-players'))}{/if}
      {#if !table.isSolo && isRegular}{@render item('tv', 'screen', t('menu-tv'))}{/if}
      {#if profile.isOperator}
        <MenuItem
          icon="host"
          label={t('menu-operator')}
          hint={t('menu-operator-hint')}
          onclick={() => route.go('/operator')}
        />
      {/if}
      {#if info.deal}{@render item('deal', 'seal', t('menu-deal'))}{/if}
    </div>
    {#if isRegular && !table.isSolo}
      <div class="well">
        <MenuItem icon="star" label={t('menu-standings')} onclick={() => open('standings')} />
        <MenuItem
          icon="calendar"
          label={t('menu-table')}
          hint={t('menu-table-hint')}
          onclick={() => open('table')}
        />
        {#if table.isHost && table.isBetweenMatches && info.matches_played > 0}
          <MenuItem
            icon="lamp"
            label={t('menu-end-evening')}
            hint={t('menu-end-evening-hint')}
            onclick={() => (table.endEvening(), onclose())}
          />
        {/if}
        {#if info.may_host}
          <MenuItem
            icon="host"
            label={t('menu-take-host')}
            onclick={() => (table.send({ type: 'take_host' }), onclose())}
          />
        {/if}
      </div>
    {/if}
    <div class="well">
      <LanguageSwitch
        inMenu
        other={holder.key !== undefined && holder.key !== table.myKey
          ? switchFor(table, holder.key)
          : undefined}
      />
      <SoundItems hasTv={info.screen_sounds === true} />
      {#if screens.MenuItems && !table.isPassive}<screens.MenuItems />{/if}
      {#if isRegular && !table.isSolo}{@render item('push', 'bell', t('menu-notifications'))}{/if}
      {#if isRegular}{@render item('carry', 'phone', t('menu-carry'))}{/if}
      {#if isRegular}{@render item('key', 'lock', t('menu-key'))}{/if}
      {#if mayClaim}{@render item('seat', 'people', t('menu-claim'))}{/if}
      {#if !table.isPassive}{@render item('name', 'chat', t('menu-name'))}{/if}
      {#if table.me}
        {const { key } = $derived(table.me)}
        <MenuItem icon="star" label={t('menu-picture')} onclick={() => open({ lookOf: key })} />
      {/if}
      <MenuItem
        icon="home"
        label={t('menu-home')}
        hint={isRegular ? t('menu-home-hint') : undefined}
        onclick={() => route.home()}
      />
    </div>
    {#if table.isSolo && info.kept_for !== null}
      <small class="centred">
        {t('menu-deleted-at', { sentence: deletedAt(Date.now() / 1000 + info.kept_for) })}
      </small>
    {/if}
    <SeatMenu {table} {info} ask={(asked) => (question = asked)} />
  </Sheet>
{/if}
