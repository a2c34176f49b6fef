<!-- @component In place of a sheet that could not be loaded. A browser tries such a load only once for each page. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { UNREACHABLE } from '../net/refusals';
  import Sheet from './Sheet.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title={t('ui-not-loaded')} {onclose}>
  <p role="alert">{UNREACHABLE.message}</p>
  <button class="button go" onclick={() => location.reload()}>{t('ui-try-again')}</button>
</Sheet>
