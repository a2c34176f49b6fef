<script lang="ts">
  import type { SeatInfo } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { REACTIONS, worn } from '../lib/reactions';
  import { initial } from '../lib/words';
  import { speakers } from '../net/voice/speakers';
  import Icon from './Icon.svelte';
  import { botsFace, personsFace, TINTS } from './looks';
  import { coloursOf } from './teams';

  /** Someone with no seat has fewer badges. */
  type Face = Pick<SeatInfo, 'key' | 'name'> & Partial<SeatInfo>;

  const { seat }: { seat: Face | undefined } = $props();
  const team = $derived(coloursOf(seat?.team));
  const bySeat = Object.values(TINTS);
  const tint = $derived(
    seat?.look?.tint ? TINTS[seat.look.tint] : bySeat[(seat?.key ?? 0) % bySeat.length],
  );
  const picture = $derived(seat?.bot ? botsFace(seat.name) : personsFace(seat?.look?.face));
  const reaction = $derived(worn.get(seat?.key ?? -1));
</script>

{#if seat}
  <span
    class={['avatar', { left: seat.left, speaking: speakers.has(seat.key) }]}
    style:background={team?.tint ?? tint}
    aria-hidden="true"
  >
    {#if picture}
      <img src={picture} alt="" />
    {:else if seat.bot || seat.program}
      <Icon name="bot" size="1.1em" />
    {:else}
      {initial(seat.name)}
    {/if}
    {#if reaction}<span class="reaction">{REACTIONS[reaction].emoji}</span>{/if}
    {#if !seat.bot}
      {#if seat.stand_in}
        <span class="badge stand-in"><Icon name="bot" size="0.75em" /></span>
      {:else if seat.online !== undefined}
        <i class={{ away: !seat.online }}></i>
      {/if}
    {/if}
    {#if speakers.has(seat.key)}<span class="badge voice">
        <Icon name="sound" size="0.65em" />
      </span>{/if}
    {#if team}<b style:color={team.tint} data-team={team.name}>
        <Icon name={team.mark} size="0.55em" />
      </b>{/if}
  </span>
  {#if team}<span class="spoken">{t('ui-team-member', { team: team.mark })}</span>{/if}
{/if}

<style>
  .avatar {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    color: var(--ink);
    font: 700 var(--avatar, 19px) / 1 var(--serif);
  }

  img {
    width: 88%;
  }

  .reaction {
    position: absolute;
    top: -0.15em;
    inset-inline-start: 70%;
    z-index: 1;
    font: 1.15em/1 var(--emoji);
    animation: pop var(--slow) var(--ease);
  }

  @keyframes pop {
    from {
      scale: 0;
    }

    50% {
      scale: 1.4;
    }
  }

  .left {
    opacity: 0.5;
  }

  i {
    position: absolute;
    inset-inline-end: -3px;
    bottom: -3px;
    width: 0.8em;
    height: 0.8em;
    border: 2px solid var(--night);
    border-radius: 50%;
    background: var(--online);
  }

  b {
    position: absolute;
    top: -0.2em;
    inset-inline-start: -0.25em;
    padding: 0.16em;
    border-radius: 50%;
    background: var(--night);
  }

  .badge {
    position: absolute;
    inset-inline-end: -0.3em;
    padding: 0.14em;
    border-radius: 50%;
  }

  .stand-in {
    bottom: -0.25em;
    background: var(--paper);
    box-shadow: 0 0 0 2px var(--night);
  }

  .voice {
    top: -0.3em;
    background: var(--online);
  }

  .speaking {
    box-shadow: 0 0 0 0.16em var(--online);
  }

  .away {
    background: var(--night);
    box-shadow: inset 0 0 0 2px #bcd4c9;
  }
</style>
