<script lang="ts">
  import Art from './Art.svelte';
</script>

<Art />
<p>Five prizes are turned up, one at a time. Each is worth the points that it shows.</p>
<p>Bid one of your cards for each, in secret. The highest bid takes it. In a tie, nobody does.</p>
<p>The most points win.</p>
