<!-- @component Three sentences about a team, and a question for it to discuss. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import type { Summary } from './summary';

  const { summary }: { summary: Summary } = $props();
</script>

<section class="paper stack wraps" aria-label={t('insight-summary')}>
  {#each summary.sentences as sentence, index (index)}<p>{sentence}</p>{/each}
  <div class="question">
    <small>{t('insight-discuss')}</small>
    <h3>{summary.question}</h3>
  </div>
</section>

<style>
  section {
    gap: 0.6em;
  }

  p {
    line-height: 1.35;
  }

  .question {
    padding: 0.7em 0.85em;
    border-radius: var(--r-control);
    background: #ffdf9e;
  }

  small {
    font-size: 0.8125em;
  }

  h3 {
    font-size: 1.125em;
    line-height: 1.25;
  }
</style>
