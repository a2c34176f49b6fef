<script lang="ts">
  import { profile } from '../lib/profile.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import NameForm from '../screens/NameForm.svelte';
  import { teamsApi } from './api';
  import TeamName from './TeamName.svelte';

  const { onformed, onclose }: { onformed: (id: string) => void; onclose: () => void } = $props();
</script>

<Sheet title="Form a team" {onclose}>
  <p>A team keeps its games of Scenarios together, and shows how well you read each other.</p>
  {#if profile.name === null}
    <NameForm verb="Next" then={() => undefined} />
  {:else}
    <TeamName
      verb="Form the team"
      save={async (name) => onformed((await teamsApi.form(name)).id)}
    />
  {/if}
</Sheet>
