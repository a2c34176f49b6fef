<!-- @component What a link opens: the table for its regulars, an invitation for the rest. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Invitation } from '#generated/protocol';
  import { findGame } from '../games/catalog';
  import DeadEnd from '../home/DeadEnd.svelte';
  import { t } from '../lib/messages.svelte';
  import { api } from '../net/api';
  import { OLD_PAGE, refusal, Refused, UNREACHABLE } from '../net/refusals';
  import { profile } from '../net/profile.svelte';
  import Room from '../table/Room.svelte';
  import type { Game } from '../ui/game';
  import Invited from './Invited.svelte';

  /** Any `section` but `join` is a screen, which only ever watches and needs no name. */
  const { code, section }: { code: string; section: string } = $props();

  const screen = $derived(section !== 'join');
  let entered = $state<'player' | 'spectator' | null>(null);

  const RETRY_MS = 3000;
  let attempts = $state(0);
  let retry: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => clearTimeout(retry));

  /** Nobody is at a TV to try again, so it does that itself while the table is locked or out of reach. */
  function retryOnScreen(error: unknown): never {
    if (screen && !(error instanceof Refused && error.code.startsWith('unknown')))
      retry = setTimeout(() => (attempts += 1), RETRY_MS);
    throw error;
  }

  const USE_TV_LINK = refusal('not_let_in.screen', () => t('join-use-tv-link'));

  async function lookUp(): Promise<{ invitation: Invitation; game: Game } | undefined> {
    if (section === 'tv') return void (await Promise.all([api.checkTv(code), profile.refresh()]));
    const [invitation] = await Promise.all([api.invitation(code), profile.refresh()]);
    if (invitation.obstacle?.code === 'server_full') throw new Refused(invitation.obstacle);
    if (screen && invitation.players.length === 0) throw new Refused(USE_TV_LINK);
    const game = findGame(invitation.game);
    if (!game) throw new Refused(OLD_PAGE);
    await game.load();
    return { invitation, game };
  }
</script>

{#key attempts}
  {#await lookUp().catch(retryOnScreen) then found}
    {#if !found}
      <Room {code} entrance="tv" />
    {:else if screen || found.invitation.regular || entered}
      <Room
        code={found.invitation.code}
        entrance={screen ? 'screen' : (entered ?? 'player')}
        invitedTo={found.game}
      />
    {:else}
      <Invited {...found} onenter={(how) => (entered = how)} />
    {/if}
  {:catch error}
    <DeadEnd reason={error instanceof Refused ? error : UNREACHABLE} />
  {/await}
{/key}
