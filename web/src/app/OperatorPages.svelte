<script lang="ts">
  import { currentTable } from '../net/current-table.svelte';
  import Entrance from '../operator/Entrance.svelte';
  import { attend } from '../table/attend.svelte';

  const table = currentTable();
  if (table) attend(table);
</script>

<Entrance />
