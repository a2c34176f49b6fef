<!-- @component My teams, and my own pages. -->
<script lang="ts">
  import FormTeam from '../account/FormTeam.svelte';
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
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

<section class="well" aria-label={t('home-teams')}>
  {#each profile.teams as { id, name, members } (id)}
    <MenuItem
      icon="people"
      label={name}
      hint={t('home-team-members', { count: members })}
      onclick={() => route.go(`/teams/${id}`)}
    />
  {/each}
  <MenuItem icon="plus" label={t('home-form-team')} onclick={() => (forming = true)} />
  {#if profile.name !== null}
    <MenuItem
      icon="observe"
      label={t('home-private')}
      hint={t('home-private-hint')}
      onclick={() => route.go('/me')}
    />
    <MenuItem
      icon="clock"
      label={t('home-history')}
      hint={t('home-history-hint')}
      onclick={() => route.go('/history')}
    />
    <MenuItem icon="phone" label={t('home-devices')} onclick={() => route.go('/devices')} />
    {#if hasMuchToLose && !profile.hasKey}
      <MenuItem
        icon="lock"
        label={t('home-get-key')}
        hint={t('home-get-key-hint')}
        onclick={() => route.go('/devices/key')}
      />
    {/if}
  {:else}
    <MenuItem icon="lock" label={t('home-sign-in')} onclick={() => route.go('/sign-in')} />
  {/if}
  {#if profile.isOperator}
    <MenuItem
      icon="host"
      label={t('home-operator')}
      hint={t('home-operator-hint')}
      onclick={() => route.go('/operator')}
    />
  {/if}
</section>

{#if forming}<FormTeam
    onformed={(id) => route.go(`/teams/${id}`)}
    onclose={() => (forming = false)}
  />{/if}
