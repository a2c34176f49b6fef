<!-- @component Who plays, who watches and who is away, with the ways to change that. -->
<script lang="ts">
  import type { RegularInfo, SeatInfo, TableMessage } from '#generated/protocol';
  import { capitalize, count } from '../lib/words';
  import { isolate } from '../lib/messages.svelte';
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
    return owner === table.myKey
      ? 'On your phone'
      : `On ${isolate(table.person(owner)?.name ?? '')}’s phone`;
  }

  function standing(seat: SeatInfo): string {
    if (seat.left) return 'Left';
    const presence =
      seat.key === table.myKey ? 'You' : seat.online ? (whosePhone(seat.key) ?? 'Online') : 'Away';
    const notes = [
      seat.guest && 'Guest',
      seat.stand_in && 'Stand-in',
      seat.wins > 0 && !info.drop_in && count(seat.wins, 'win'),
    ];
    return [
      seat.program && 'Bot',
      seat.bot ? (mayGrade ? 'Bot' : `Bot · ${seat.bot}`) : presence,
      ...notes,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const isMineToAdd = (key: number): boolean =>
    !!table.me && info.regulars.some((one) => one.key === key && one.added_by === table.myKey);

  function whyUnseated({ key, online, sits_out, sent_away }: RegularInfo): string {
    if (sent_away) return 'Sent away for the evening';
    if (sits_out) return 'Sitting out';
    if (!online) return 'Away';
    return !playing && info.dealt_in.includes(key) ? 'Plays next' : 'Watching';
  }
</script>

{#snippet who(person: SeatInfo | RegularInfo, note: string)}
  {#if person.key === table.myKey || isMineToAdd(person.key)}
    <button
      class="icon-button look"
      aria-label="Pick a picture for {person.name}"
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
    <span class="tag host" title="Host"><Icon name="host" size={14} />{isTight ? '' : 'Host'}</span>
  {/if}
  {#if table.isHost || table.isOwner || table.isOnMyPhone(key) || isMineToAdd(key)}
    <button
      class="icon-button"
      aria-label="Options for {name}"
      onclick={() => table.showPerson(key)}
    >
      <Icon name="more" size={18} />
    </button>
  {/if}
{/snippet}

<ul class="well" aria-label="Players">
  {#each seats as seat (seat.key)}
    <li class="item">
      {@render who(seat, standing(seat))}
      {#if seat.bot && mayGrade}
        <select
          aria-label="{seat.name}’s level"
          bind:value={
            () => seat.bot ?? 'normal',
            (skill) => table.send({ type: 'set_skill', key: seat.key, skill })
          }
        >
          {#each SKILLS as skill (skill)}<option value={skill}>{capitalize(skill)}</option>{/each}
        </select>
      {/if}
      {const team = $derived(coloursOf(seat.team))}
      {#if team}
        <button
          class="team"
          aria-label="{seat.name} is on the {team.name}"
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
          aria-label="Remove {seat.name}"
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
        <span class="vacant"><Icon name="plus" size={16} /></span><b>Add a bot</b>
      </button>
    </li>
  {/if}
</ul>
{#if table.me}
  <button class="aside centred" onclick={() => (table.aside = 'share')}>
    Add someone who shares this phone
  </button>
{/if}

{#if others.length + info.removed.length > 0}
  <ul class="well" aria-label="Not playing">
    {#each [...others.filter(({ online }) => online), ...(isFolded ? [] : away)] as regular (regular.key)}
      <li class="item">
        {@render who(regular, whyUnseated(regular))}
        {@render controls(regular, false)}
      </li>
    {/each}
    {#if isFolded}
      <li class="item">
        <button class="item centred" onclick={() => (showsAway = true)}>
          Show the {away.length} who are away
        </button>
      </li>
    {/if}
    {#each info.removed as { key, name } (key)}
      <li class="item">
        <div class="grow who"><b class="wraps"><bdi>{name}</bdi></b><small>Removed</small></div>
        <button
          class="aside"
          aria-label="Let {name} back in"
          onclick={() => table.send({ type: 'readmit', key })}
        >
          Let back in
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
    margin-right: -6px;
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
    margin-right: -6px;
  }

  .team .tag {
    color: var(--ink);
  }

  .icon-button {
    margin-right: -8px;
    color: var(--mist);
  }

  .look {
    position: relative;
    margin: 0 -4px;
  }

  .look > span {
    position: absolute;
    top: 0;
    right: -2px;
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
