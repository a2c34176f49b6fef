<!-- @component Who plays, who watches and who is away, with the ways to change that. -->
<script lang="ts">
  import type { RegularInfo, SeatInfo, TableMessage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import { coloursOf } from '../ui/teams';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  const SKILLS = ['easy', 'normal', 'hard'] as const;
  /** More regulars than this who are away are folded up. */
  const AWAY_SHOWN = 3;

  const playing = $derived(info.status === 'playing');
  const mayGrade = $derived(table.isHost && !playing && info.graded_bots);
  const seats = $derived(
    info.seats.filter(({ key, left }) => playing || (!left && info.dealt_in.includes(key))),
  );
  const others = $derived(
    info.regulars.filter(({ key }) => !seats.some((seat) => seat.key === key && !seat.left)),
  );
  const away = $derived(others.filter(({ online }) => !online));
  let showsAway = $state(false);
  const isFolded = $derived(away.length > AWAY_SHOWN && !showsAway);

  function whosePhone(key: number): string | undefined {
    const owner = info.regulars.find((regular) => regular.key === key)?.plays_on;
    if (owner === undefined) return undefined;
    return t('lobby-on-phone', {
      name: table.person(owner)?.name ?? '',
      you: owner === table.myKey,
    });
  }

  function presence({ key, bot, online }: SeatInfo): string {
    if (bot) return mayGrade ? t('lobby-seat-bot') : t('lobby-seat-bot-level', { skill: bot });
    if (key === table.myKey) return t('lobby-seat-you');
    return online ? (whosePhone(key) ?? t('lobby-seat-online')) : t('lobby-seat-away');
  }

  function standing(seat: SeatInfo): string {
    if (seat.left) return t('lobby-seat-left');
    const notes = [
      seat.program && t('lobby-seat-bot'),
      presence(seat),
      seat.guest && t('lobby-seat-guest'),
      seat.stand_in && t('lobby-seat-stand-in'),
      seat.wins > 0 && !info.drop_in && t('lobby-seat-wins', { count: seat.wins }),
    ];
    return notes.filter(Boolean).join(' · ');
  }

  const isMineToAdd = (key: number): boolean =>
    !!table.me && info.regulars.some((one) => one.key === key && one.added_by === table.myKey);

  function whyUnseated({ key, online, sits_out, sent_away }: RegularInfo): string {
    if (sent_away) return t('lobby-seat-sent-away');
    if (sits_out) return t('lobby-seat-sitting-out');
    if (!online) return t('lobby-seat-away');
    return !playing && info.dealt_in.includes(key)
      ? t('lobby-seat-plays-next')
      : t('lobby-seat-watching');
  }
</script>

{#snippet who(person: SeatInfo | RegularInfo, note: string)}
  {#if person.key === table.myKey || isMineToAdd(person.key)}
    <button
      class="icon-button look"
      aria-label={t('lobby-pick-picture', { name: person.name })}
      onclick={() => (table.aside = { lookOf: person.key })}
    >
      <Avatar seat={person} />
      {#if !person.look}<span><Icon name="plus" size={12} /></span>{/if}
    </button>
  {:else}
    <Avatar seat={person} />
  {/if}
  <div class="grow who">
    <b class="wraps"><bdi>{person.name}</bdi></b>
    <small>{note}</small>
  </div>
{/snippet}

{#snippet controls({ key, name }: SeatInfo | RegularInfo, isTight: boolean)}
  {#if key === info.host_key}
    <span class="tag host" title={t('lobby-host')}>
      <Icon name="host" size={14} />{isTight ? '' : t('lobby-host')}
    </span>
  {/if}
  {#if table.isHost || table.isOwner || table.isOnMyPhone(key) || isMineToAdd(key)}
    <button
      class="icon-button"
      aria-label={t('lobby-options-for', { name })}
      onclick={() => table.showPerson(key)}
    >
      <Icon name="more" size={18} />
    </button>
  {/if}
{/snippet}

<ul class="well" aria-label={t('lobby-players')}>
  {#each seats as seat (seat.key)}
    <li class="item">
      {@render who(seat, standing(seat))}
      {#if seat.bot && mayGrade}
        <select
          aria-label={t('lobby-level-of', { name: seat.name })}
          bind:value={
            () => seat.bot ?? 'normal',
            (skill) => table.send({ type: 'set_skill', key: seat.key, skill })
          }
        >
          {#each SKILLS as skill (skill)}<option value={skill}>
              {t('lobby-level', { skill })}
            </option>{/each}
        </select>
      {/if}
      {const team = $derived(coloursOf(seat.team))}
      {#if team}
        <button
          class="team"
          aria-label={t('lobby-on-team', { name: seat.name, team: team.name })}
          disabled={info.status !== 'lobby' || !(table.isHost || table.isOnMyPhone(seat.key))}
          onclick={() =>
            table.send({
              type: 'pick_team',
              key: seat.key,
              team: ((seat.team ?? 0) + 1) % info.teams,
            })}
        >
          <span class="tag" style:background={team.tint}>
            <Icon name={team.mark} size={12} />{team.name}
          </span>
        </button>
      {/if}
      {#if seat.bot && !seat.left && table.isHost && !info.keeps_seats}
        <button
          class="icon-button"
          aria-label={t('lobby-remove-bot', { name: seat.name })}
          onclick={() =>
            playing ? table.showPerson(seat.key) : table.send({ type: 'remove', key: seat.key })}
        >
          <Icon name="close" size={16} />
        </button>
      {:else if !seat.bot && !seat.left}
        {@render controls(seat, team !== undefined)}
      {/if}
    </li>
  {/each}
  {#if table.isHost && info.status === 'lobby' && seats.length < info.max_players && info.seats_bots}
    <li class="item">
      <button
        class="item"
        data-once
        onclick={() => table.send({ type: 'add_bot', skill: 'normal' })}
      >
        <span class="vacant"><Icon name="plus" size={16} /></span><b>{t('lobby-add-bot')}</b>
      </button>
    </li>
  {/if}
</ul>
{#if table.me}
  <button class="aside centred" onclick={() => (table.aside = 'share')}>
    {t('lobby-add-companion')}
  </button>
{/if}

{#if others.length + info.removed.length > 0}
  <ul class="well" aria-label={t('lobby-not-playing')}>
    {#each [...others.filter(({ online }) => online), ...(isFolded ? [] : away)] as regular (regular.key)}
      <li class="item">
        {@render who(regular, whyUnseated(regular))}
        {@render controls(regular, false)}
      </li>
    {/each}
    {#if isFolded}
      <li class="item">
        <button class="item centred" onclick={() => (showsAway = true)}>
          {t('lobby-show-away', { count: away.length })}
        </button>
      </li>
    {/if}
    {#each info.removed as { key, name } (key)}
      <li class="item">
        <div class="grow who">
          <b class="wraps"><bdi>{name}</bdi></b><small>{t('lobby-seat-removed')}</small>
        </div>
        <button
          class="aside"
          aria-label={t('lobby-readmit-name', { name })}
          onclick={() => table.send({ type: 'readmit', key })}
        >
          {t('lobby-readmit')}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .who {
    /* A name stored by an earlier release may have a tower of accents. */
    overflow: hidden;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    padding: 6px 0;
  }

  select {
    flex: none;
    height: var(--tap);
    margin-inline-end: -6px;
    border: 0;
    background: none;
    color: inherit;
    font: 700 1rem var(--sans);
    cursor: pointer;
  }

  option {
    background: var(--night);
  }

  .host {
    color: var(--lamp);
  }

  .team {
    flex: none;
    min-height: var(--tap);
    margin-inline-end: -6px;
  }

  .team .tag {
    color: var(--ink);
  }

  .icon-button {
    margin-inline-end: -8px;
    color: var(--mist);
  }

  .look {
    position: relative;
    margin: 0 -4px;
  }

  .look > span {
    position: absolute;
    top: 0;
    inset-inline-end: -2px;
    padding: 2px;
    border-radius: 50%;
    background: var(--lamp);
    color: var(--ink);
  }

  .vacant {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border: 2px dashed var(--line);
    border-radius: 50%;
  }
</style>
