<!-- @component A character's latest words, with their sound whenever those change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Speaker } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import { told } from '../../net/passages.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Marks from './Marks.svelte';
  import type { Mood } from './mood';
  import Stage from './Stage.svelte';
  import { speak } from './voices';

  const { speaker, lines, mood }: { speaker: Speaker; lines: string[]; mood: Mood } = $props();

  const said = $derived(lines.join());
  $effect(() => {
    if (said) untrack(() => speak(speaker.id));
  });
</script>

<Stage id={speaker.id} {mood}>
  <div class="row">
    <small class="grow">
      <Marked
        text={t('conversation-speaker', { name: speaker.name, trade: told(speaker.trade) })}
      />
    </small>
    <Marks symbols={speaker.symbols} main={speaker.standing?.main} />
  </div>
  {#each lines as line (line)}<p><Passage text={line} /></p>{/each}
</Stage>
