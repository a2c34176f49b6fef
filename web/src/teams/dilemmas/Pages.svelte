<!-- @component The list of a team's dilemmas or of mine, or the form for one of them. -->
<script lang="ts">
  import Loading from '../../home/Loading.svelte';
  import { DilemmasApi } from '../../net/dilemmas';
  import { teamsApi } from '../../net/teams';
  import Dilemmas from './Dilemmas.svelte';
  import Editor from './Editor.svelte';

  const { teamId, item }: { teamId?: string; item: string | undefined } = $props();
</script>

<Loading
  wanted={Promise.all([teamId ? teamsApi.read(teamId) : undefined, new DilemmasApi(teamId).list()])}
>
  {#snippet children([team, loaded])}
    {const stored = $derived(loaded.scenarios.find(({ id }) => id === item))}
    {#if item && stored?.may_edit !== false}
      <Editor {team} id={item} {stored} />
    {:else}
      <Dilemmas {team} {loaded} />
    {/if}
  {/snippet}
</Loading>
