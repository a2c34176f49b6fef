<!-- @component The pages about teams and about me, which load together and only when needed. -->
<script lang="ts">
  import { teamsApi } from './api';
  import ContextForm from './ContextForm.svelte';
  import Insight from './insight/Insight.svelte';
  import Loading from '../screens/Loading.svelte';
  import Me from './Me.svelte';
  import Team from './Team.svelte';
  import TeamDoor from './TeamDoor.svelte';

  const { path }: { path: string[] } = $props();

  const [section, id = '', page] = $derived(path);
</script>

{#if section === 'invite'}
  <Loading wanted={teamsApi.knock(id)}>
    {#snippet children(door)}<TeamDoor {door} secret={id} />{/snippet}
  </Loading>
{:else if section === 'me' && id === 'context'}
  <Loading wanted={teamsApi.context()}>
    {#snippet children(loaded)}<ContextForm {loaded} />{/snippet}
  </Loading>
{:else if section === 'me'}
  <Loading wanted={teamsApi.ownInsight()}>
    {#snippet children(insight)}<Me {insight} />{/snippet}
  </Loading>
{:else if page === 'profile'}
  <Loading wanted={Promise.all([teamsApi.read(id), teamsApi.context(id)])}>
    {#snippet children([team, loaded])}<ContextForm {team} {loaded} />{/snippet}
  </Loading>
{:else}
  <Loading wanted={teamsApi.read(id)}>
    {#snippet children(loaded)}
      {#if page === 'insight'}<Insight {loaded} />{:else}<Team {loaded} />{/if}
    {/snippet}
  </Loading>
{/if}
