<!-- @component Why I chose as I did. It saves itself in a lull, as a timer may end Decide. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../lib/messages.svelte';
  import { notice } from '../../lib/notice.svelte';
  import { length } from '../../lib/words';
  import Counter from '../../ui/Counter.svelte';
  import type { Play } from './play.svelte';

  const { play, saved }: { play: Play; saved: string } = $props();

  const LIMIT = 140;
  const LULL_MS = 700;

  let typed = $state(untrack(() => saved));
  let lull: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => clearTimeout(lull));

  /** Returns whether it is short enough to be saved. */
  export function save(): boolean {
    clearTimeout(lull);
    if (length(typed) > LIMIT) notice.show(t('scenarios-reason-too-long', { count: LIMIT }));
    else if (typed.trim() !== saved) play.act({ type: 'reason', text: typed });
    return length(typed) <= LIMIT;
  }

  function saveSoon(): void {
    clearTimeout(lull);
    lull = setTimeout(() => length(typed) <= LIMIT && save(), LULL_MS);
  }
</script>

<label>
  <span class="row">
    <span class="grow">{t('scenarios-reason')}</span><Counter text={typed} limit={LIMIT} />
  </span>
  <input
    class="field prose"
    bind:value={typed}
    dir="auto"
    enterkeyhint="done"
    oninput={saveSoon}
    onchange={save}
  />
</label>

<style>
  label {
    padding: 6px 2px 0;
  }
</style>
