<!-- @component The end of a Journey. -->
<script lang="ts">
  import type { SceneView } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Endings from './Endings.svelte';
  import Head from './Head.svelte';
  import { backdrop } from './pictures';

  const { scene }: { scene: Extract<SceneView, { kind: 'over' }> } = $props();
</script>

<div class="page stack">
  <img src={backdrop(scene.ending === 'open_road' ? 'road' : 'fair')} alt="" />
  {#if scene.tale}
    <div class="paper stack tale">
      <h1><Passage text={scene.tale.title} /></h1>
      <p><Passage text={scene.tale.text} /></p>
    </div>
  {/if}
  {#each scene.guests as guest (guest.text)}
    <div class="row guest">
      <Head id={guest.id} />
      <p><Passage text={guest.text} /></p>
    </div>
  {/each}
  <h3>{t('conversation-endings-reached')}</h3>
  <ul class="row">
    {#each scene.reached as title, index (index)}<li class={['tag', { on: title }]}>
        {#if title}<Passage text={title} />{:else}{t('conversation-endings-not-yet')}{/if}
      </li>{/each}
  </ul>
  {#if scene.endings.length > 1}<Endings endings={scene.endings} />{/if}
</div>

<style>
  img {
    width: 100%;
    height: min(220px, 26vh);
    border-radius: var(--r-panel);
    object-fit: cover;
  }

  .tale {
    gap: 6px;
    margin: -44px 10px 4px;
    font: 1.0625rem/1.3 var(--serif);
  }

  .guest {
    align-items: start;
    gap: 12px;
    font: 1rem/1.3 var(--serif);
  }

  ul {
    flex-wrap: wrap;
  }
</style>
