<!-- @component The pages about teams and about me, which load together and only when needed. -->
<script lang="ts">
  import Loading from '../home/Loading.svelte';
  import { currentTable } from '../net/current-table.svelte';
  import { teamsApi } from '../net/teams';
  import { attend } from '../table/attend.svelte';
  import ContextForm from '../teams/ContextForm.svelte';
  import DilemmaPages from '../teams/dilemmas/Pages.svelte';
  import Insight from '../teams/insight/Insight.svelte';
  import Me from '../teams/Me.svelte';
  import Team from '../teams/Team.svelte';
  import TeamLink from '../teams/TeamLink.svelte';

  const { path }: { path: string[] } = $props();

  const [section, id = '', page, item] = $derived(path);

  const table = currentTable();
  if (table) attend(table);
</script>

{#if section === 'invite'}
  <Loading wanted={teamsApi.lookUp(id)}>
    {#snippet children(invitation)}<TeamLink {invitation} secret={id} />{/snippet}
  </Loading>
{:else if section === 'me' && id === 'context'}
  <Loading wanted={teamsApi.context()}>
    {#snippet children(loaded)}<ContextForm {loaded} />{/snippet}
  </Loading>
{:else if section === 'me' && id === 'dilemmas'}
  <DilemmaPages item={page} />
{:else if section === 'me'}
  <Loading wanted={teamsApi.ownInsight()}>
    {#snippet children(insight)}<Me {insight} />{/snippet}
  </Loading>
{:else if page === 'dilemmas'}
  <DilemmaPages teamId={id} {item} />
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
