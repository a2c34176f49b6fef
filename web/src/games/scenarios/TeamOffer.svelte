<!-- @component After a game: form a team, invite the guests to it, or accept such an invitation. -->
<script lang="ts">
  import type { TableMessage, TeamDoor } from '#generated/protocol';
  import type { LiveTable } from '../../connection/table.svelte';
  import { Errand } from '../../lib/notice.svelte';
  import { route } from '../../lib/route.svelte';
  import { teamsApi } from '../../teams/api';
  import FormTeam from '../../teams/FormTeam.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  const errand = new Errand();
  let forming = $state(false);
  let door = $state.raw<TeamDoor | null>(null);

  const secret = $derived(info.team_invitation?.secret);
  const own = $derived(info.belongs_to?.id ?? door?.id);
  const hasGuests = $derived(info.seats.some((seat) => seat.guest && !seat.left));

  $effect(() => {
    if (secret)
      teamsApi.knock(secret).then(
        (found) => (door = found),
        () => (door = null),
      );
  });

  function invite(team: string): void {
    table.send({ type: 'invite_to_team', team });
    forming = false;
  }

  async function accept(secret: string): Promise<void> {
    door = await teamsApi.join(secret);
  }
</script>

{#if secret && door && !door.id}
  <button class="button go" onclick={() => errand.run(() => accept(secret))}>
    <span class="clipped">Join the team <bdi>{door.name}</bdi></span>
  </button>
{:else if own && hasGuests && !secret}
  <button class="button" onclick={() => invite(own)}>Invite these players to the team</button>
{:else if own}
  {#if secret && table.isHost}<small class="centred">
      Everyone here has been invited to <bdi>{door?.name}</bdi>.
    </small>{/if}
  <button class="button" onclick={() => route.go(`/teams/${own}/insight`)}>Team insight</button>
{:else if !info.belongs_to}
  <button class="button" onclick={() => (forming = true)}>Form a team</button>
{:else}
  <button class="button" onclick={() => route.home()}>Home</button>
{/if}

{#if forming}<FormTeam onformed={invite} onclose={() => (forming = false)} />{/if}
