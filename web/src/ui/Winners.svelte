<!-- @component The head of a final screen: who won. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import { list } from '../lib/words';
  import type { AnyMatch } from '../net/match.svelte';
  import Celebration from './Celebration.svelte';
  import Podium from './Podium.svelte';
  import { coloursOf } from './teams';

  const { match, winners, detail }: { match: AnyMatch; winners: Seat[]; detail: string } = $props();

  const me = $derived(match.seat);
  const names = $derived([
    ...winners.filter((seat) => seat === me).map(() => 'You'),
    ...winners.filter((seat) => seat !== me).map((seat) => match.name(seat)),
  ]);
  const teams = $derived(winners.map((seat) => match.around.seats[seat]?.team));
  const team = $derived(
    teams.every((other) => other === teams[0]) ? coloursOf(teams[0]) : undefined,
  );
  const verb = $derived(winners.length === 1 && winners[0] !== me ? 'wins' : 'win');
</script>

<header class="centred">
  <Podium {match} />
  <Celebration {match} />
  <h1 class="wraps">{team ? `The ${team.name} win!` : `${list(names)} ${verb}!`}</h1>
  <small class="wraps">{team ? `${list(names)}.` : ''} {detail}</small>
</header>

<style>
  header {
    padding: 12px 0 4px;
  }

  small {
    font-size: 0.9375rem;
  }

  @media (max-height: 559px) {
    header {
      padding: 0;
    }

    small {
      display: none;
    }
  }
</style>
