<!-- @component Asks before something that cannot be undone. -->
<script lang="ts" module>
  export interface Question {
    title: string;
    consequence: string;
    verb: string;
    proceed: () => void;
  }
</script>

<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import Sheet from './Sheet.svelte';

  const { question, onclose }: { question: Question; onclose: () => void } = $props();

  function proceed(): void {
    question.proceed();
    onclose();
  }
</script>

<Sheet title={question.title} {onclose}>
  <p>{question.consequence}</p>
  <button class="button danger" onclick={proceed}>{question.verb}</button>
  <button class="button" onclick={onclose}>{t('ui-cancel')}</button>
</Sheet>
