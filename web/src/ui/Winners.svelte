<!-- @component The head of a final screen: who won. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import { t } from '../lib/messages.svelte';
  import { inARow, list } from '../lib/words';
  import type { AnyMatch } from '../net/match.svelte';
  import Celebration from './Celebration.svelte';
  import Podium from './Podium.svelte';
  import { coloursOf } from './teams';

  const { match, winners, detail }: { match: AnyMatch; winners: Seat[]; detail: string } = $props();

  const me = $derived(match.seat);
  const names = $derived([
    ...winners.filter((seat) => seat === me).map(() => t('ui-winners-you')),
    ...winners.filter((seat) => seat !== me).map((seat) => match.name(seat)),
  ]);
  const teams = $derived(winners.map((seat) => match.around.seats[seat]?.team));
  const team = $derived(
    teams.every((other) => other === teams[0]) ? coloursOf(teams[0]) : undefined,
  );
  const you = $derived(winners.some((seat) => seat === me));
</script>

<header class="centred">
  <Podium {match} />
  <Celebration {match} />
  <h1 class="wraps">
    {team
      ? t('ui-team-wins', { team: team.mark })
      : t('ui-winners', { names: list(names), count: names.length, you })}
  </h1>
  <small class="wraps">
    {inARow([team && t('ui-winners-of-team', { names: list(names) }), detail])}
  </small>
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
