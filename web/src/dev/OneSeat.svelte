<!-- @component One seat of the `--dev` page. It is in a frame, so that it is laid out as on a phone. -->
<script lang="ts">
  import { type Component, onMount } from 'svelte';
  import type { SeatInfo, ToServer } from '#generated/protocol';
  import { findGame } from '../games/catalog';
  import { notice } from '../lib/notice.svelte';
  import { refusal } from '../net/refusals';
  import { Match, type MatchLink } from '../net/match.svelte';
  import type { MatchProps } from '../ui/game';
  import Screen from '../ui/Screen.svelte';
  import { fetchPosition, type ToPage, type ToSeat } from './messages';

  type Shown = Extract<ToSeat, { type: 'show' }>;

  let latest: Shown | undefined;
  let match = $state.raw<Match>();
  let screen = $state.raw<{ game: string; Drawn: Component<MatchProps> }>();
  let game = $state('');

  const tell = (message: ToPage): void => parent.postMessage(message);
  onMount(() => tell({ type: 'ready' }));

  const link: MatchLink = {
    isUp: true,
    post(message: ToServer): boolean {
      if (message.type === 'act')
        tell({ type: 'act', seq: message.seq, seat: match?.seat ?? 0, action: message.action });
      return true;
    },
    ask: async (question) =>
      latest &&
      (await fetchPosition({ ...latest.trial, question: [match?.seat ?? 0, question] })).answer,
  };

  const player = (key: number): SeatInfo => ({
    key,
    name: `Player ${key}`,
    online: true,
    bot: null,
    team: null,
    left: false,
    stand_in: false,
    wins: 0,
    guest: false,
  });

  function show(shown: Shown): void {
    const { run, trial, seats, view } = shown;
    if (run !== latest?.run) {
      const around = {
        seats: Array.from({ length: seats }, (_, key) => player(key)),
        isPaused: false,
        isPassive: false,
        onTv: false,
        playsEverySound: view.seat === null,
      };
      [game, match] = [trial.game, new Match(`dev:${run}`, { ...view, events: [] }, around, link)];
    } else if (view.seq !== latest.view.seq) {
      match?.follow({ ...view, type: 'view', recap: undefined });
    }
    latest = shown;
  }

  function hear({ origin, data }: MessageEvent<ToSeat>): void {
    if (origin !== location.origin) return;
    if (data.type === 'show') return show(data);
    // A browser's extensions post to frames as well.
    if (data.type !== 'refused') return;
    match?.follow({
      type: 'error',
      seq: data.seq,
      error: refusal('refused', () => data.error.message),
    });
    notice.show(data.error.message);
  }

  $effect(() => {
    const wanted = game;
    void findGame(wanted)
      ?.load()
      .then(
        async (screens) => (screen = { game: wanted, Drawn: (await screens.loadMatch()).default }),
      );
  });
</script>

<svelte:window onmessage={hear} />

<Screen>
  {#if match && screen?.game === game}
    <h3 class="centred">{match.seat === null ? 'A spectator' : match.name(match.seat)}</h3>
    {#key match}
      <screen.Drawn {match}>{#snippet afterMatch()}{/snippet}</screen.Drawn>
    {/key}
  {/if}
</Screen>

<style>
  h3 {
    padding: 8px;
  }
</style>
