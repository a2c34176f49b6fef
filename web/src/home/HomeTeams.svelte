<!-- @component My teams, and my own pages. -->
<script lang="ts">
  import FormTeam from '../account/FormTeam.svelte';
  import { route } from '../lib/route.svelte';
  import { count } from '../lib/words';
  import { profile } from '../net/profile.svelte';
  import MenuItem from '../ui/MenuItem.svelte';

  let forming = $state(false);
  const hasMuchToLose = $derived(
    profile.teams.length > 0 ||
      profile.filledIn ||
      profile.tables.some(
        ({ lasts, lifespan }) => lasts || ['personal', 'campaign'].includes(lifespan),
      ),
  );
</script>

<section class="well" aria-label="Teams">
  {#each profile.teams as { id, name, members } (id)}
    <MenuItem
      icon="people"
      label={name}
      hint={count(members, 'member')}
      onclick={() => route.go(`/teams/${id}`)}
    />
  {/each}
  <MenuItem icon="plus" label="Form a team" onclick={() => (forming = true)} />
  {#if profile.name !== null}
    <MenuItem
      icon="observe"
      label="Your private page"
      hint="Your figures, your context and your data"
      onclick={() => route.go('/me')}
    />
    <MenuItem
      icon="clock"
      label="History"
      hint="Finished matches and replays"
      onclick={() => route.go('/history')}
    />
    <MenuItem icon="phone" label="Devices and notifications" onclick={() => route.go('/devices')} />
    {#if hasMuchToLose && !profile.hasKey}
      <MenuItem
        icon="lock"
        label="Get your personal key"
        hint="So that you stay you on any phone"
        onclick={() => route.go('/devices/key')}
      />
    {/if}
  {:else}
    <MenuItem icon="lock" label="Sign in with your key" onclick={() => route.go('/sign-in')} />
  {/if}
  {#if profile.isOperator}
    <MenuItem
      icon="host"
      label="Your Parlor"
      hint="Invite someone far away, or sign someone in"
      onclick={() => route.go('/operator')}
    />
  {/if}
</section>

{#if forming}<FormTeam
    onformed={(id) => route.go(`/teams/${id}`)}
    onclose={() => (forming = false)}
  />{/if}
