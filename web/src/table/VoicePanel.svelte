<!-- @component Joining the voice call, who is in it, and what to do when it does not work. -->
<script lang="ts">
  import { isolate, list } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import type { Peer } from '../net/voice/peer.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';

  const { table }: { table: LiveTable } = $props();

  const { voice } = $derived(table);
  const namesIn = (state: Peer['state']): string =>
    list(
      voice.roster
        .filter(({ id }) => voice.peers.get(id)?.state === state)
        .map(({ key }) => isolate(table.person(key)?.name ?? '')),
    );
  const [unreachable, refused] = $derived([namesIn('no_route'), namesIn('relay_refused')]);
</script>

<section class="well stack" aria-label="Voice">
  <div class="row">
    {#if voice.isOn}
      <button class="button grow" onclick={() => voice.mute(!voice.muted)}>
        <Icon name={voice.muted ? 'micoff' : 'mic'} />{voice.muted ? 'Unmute' : 'Mute'}
      </button>
      <button class="button grow" onclick={() => voice.leave()}>Leave voice</button>
    {:else}
      <button class="button grow" onclick={() => voice.join()}>
        <Icon name="mic" />Join voice
      </button>
    {/if}
  </div>
  {#if voice.roster.length > 0}
    <ul class="chips" aria-label="In the call">
      {#each voice.roster as { id, key, muted } (id)}
        {const seat = $derived(table.person(key))}
        <li class="row">
          <Avatar {seat} /><bdi class="clipped">{seat?.name}</bdi>
          {#if voice.peers.get(id)?.state === 'connecting'}<small>
              connecting…
            </small>{:else if muted}<small>muted</small>{/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if voice.trouble}<p role="alert">{voice.trouble}</p>{/if}
  {#if unreachable}
    <p role="alert" class="wraps">
      No route was found to {unreachable}. Try the same Wi-Fi, or ask whoever runs Parlor to set a
      TURN server.
    </p>
  {/if}
  {#if refused}
    <p role="alert" class="wraps">
      No route was found to {refused}, because the TURN server refused us. Ask whoever runs Parlor
      to check its secret.
    </p>
  {/if}
</section>

<style>
  section {
    --avatar: 14px;
    --button-height: var(--tap);
    padding: 10px 12px;
  }

  ul {
    gap: 8px 16px;
  }

  p {
    font-size: 0.9375rem;
  }
</style>
