<!-- @component A Campaign between sittings, and as each one opens. -->
<script lang="ts">
  import type { TaleView } from '#generated/scenarios';
  import Invite from '../../lobby/Invite.svelte';
  import Seats from '../../lobby/Seats.svelte';
  import Dock from '../../ui/Dock.svelte';
  import { scenarios } from '.';
  import HostNotes from './HostNotes.svelte';
  import Meters from './Meters.svelte';
  import Path from './Path.svelte';
  import type { Play } from './play.svelte';
  import Readers from './Readers.svelte';

  const { play, tale }: { play: Play; tale: TaleView } = $props();

  const { table } = $derived(play);
  const { info } = $derived(table);
  const mayOpen = $derived(
    !!table.me && (info?.adjourned || !table.person(info?.host_key)?.online),
  );
</script>

<div class="page stack">
  {#if info && !info.adjourned && !play.isSolo && !table.isPassive}
    <Invite {info} game={scenarios} />
    <Seats {table} {info} />
    <HostNotes {table} />
  {/if}
  <h2>The story so far</h2>
  <Meters meters={tale.meters} />
  {#if play.view.past.length === 0}
    <p class="centred">Nothing has been decided yet.</p>
  {:else}
    <Path {play} past={play.view.past} />
    <Readers {play} />
  {/if}
</div>

<Dock>
  {#if mayOpen}
    <small class="centred">Everything is saved. Whoever opens the next sitting hosts it.</small>
    <button class="button go" onclick={() => table.send({ type: 'open_sitting' })}>
      Open a sitting
    </button>
  {:else if play.can('resume')}
    <button class="button go" onclick={() => play.act({ type: 'resume' })}>
      Go on with the story
    </button>
  {:else if table.isHost && play.seat !== null}
    <button class="button" disabled>Waiting for a second player</button>
  {:else}
    <p class="centred wraps waiting">
      Waiting for <b>
        {info?.host === null ? play.names(play.awaiting) || 'two players' : table.hostName}
      </b> to begin
    </p>
  {/if}
  {#if table.me && !play.isSolo && (table.isHost || info?.adjourned)}
    <button class="button" onclick={() => (table.aside = 'games')}>
      {table.isHost ? 'Another game' : 'Suggest a game'}
    </button>
  {/if}
</Dock>

<style>
  h2 {
    padding: 4px 4px 0;
  }

  .waiting {
    padding: 14px 0;
  }
</style>
