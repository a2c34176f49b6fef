<!-- @component Announces the end of a round over the table as it stood, and leads to the scores. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { afterPaint } from '../lib/motion';
  import type { AnyMatch } from '../net/match.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    match: AnyMatch;
    headline: string;
    verdict: string;
    onclose: () => void;
  }

  const { match, headline, verdict, onclose }: Props = $props();
</script>

<Sheet title={headline} {onclose} floating>
  <p>{verdict}</p>
  <button class="button go" onclick={() => afterPaint(onclose)}>
    {match.outcome ? t('ui-see-winner') : t('ui-see-scores')}
  </button>
</Sheet>

<style>
  p {
    padding: 0 4px 4px;
  }
</style>
