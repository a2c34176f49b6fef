<!-- @component A Campaign between sittings, and as each one opens. -->
<script lang="ts">
  import type { TaleView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Invite from '../../lobby/Invite.svelte';
  import Seats from '../../lobby/Seats.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Marked from '../../ui/Marked.svelte';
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
  const waiting = $derived.by(() => {
    if (info?.host !== null)
      return t('scenarios-recap-waiting', { names: table.hostName, count: 1 });
    const count = play.awaiting.length;
    return count > 0
      ? t('scenarios-recap-waiting', { names: play.names(play.awaiting), count })
      : t('scenarios-recap-waiting-for-two');
  });
</script>

<div class="page stack">
  {#if info && !info.adjourned && !play.isSolo && !table.isPassive}
    <Invite {info} game={scenarios} />
    <Seats {table} {info} />
    <HostNotes {table} />
  {/if}
  <h2>{t('scenarios-recap')}</h2>
  <Meters meters={tale.meters} />
  {#if play.view.past.length === 0}
    <p class="centred">{t('scenarios-recap-empty')}</p>
  {:else}
    <Path {play} past={play.view.past} />
    <Readers {play} />
  {/if}
</div>

<Dock>
  {#if mayOpen}
    <small class="centred">{t('scenarios-recap-saved')}</small>
    <button class="button go" onclick={() => table.send({ type: 'open_sitting' })}>
      {t('scenarios-recap-open')}
    </button>
  {:else if play.can('resume')}
    <button class="button go" onclick={() => play.act({ type: 'resume' })}>
      {t('scenarios-recap-go-on')}
    </button>
  {:else if table.isHost && play.seat !== null}
    <button class="button" disabled>{t('scenarios-waiting-for-second')}</button>
  {:else}
    <p class="centred wraps waiting">
      <Marked text={waiting} />
    </p>
  {/if}
  {#if table.me && !play.isSolo && (table.isHost || info?.adjourned)}
    <button class="button" onclick={() => (table.aside = 'games')}>
      {table.isHost ? t('scenarios-another-game') : t('scenarios-suggest-game')}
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
