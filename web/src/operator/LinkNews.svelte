<!-- @component Tells the operator, at their table, that guests far away can no longer get in. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import Banner from '../ui/Banner.svelte';
  import { operatorApi } from './api';
  import { linkLastSeen } from './link';

  const POLL_MS = 4000;

  let news = $state<'stopped' | 'down' | 'changed'>();

  async function look(): Promise<void> {
    const { sharing } = await operatorApi.page();
    if (sharing?.state === 'open') linkLastSeen.value ||= sharing.origin;
    if (!sharing || !linkLastSeen.value) news = undefined;
    else if (sharing.state === 'off') news = 'stopped';
    else if (sharing.state !== 'open' || sharing.trouble) news = 'down';
    else news = sharing.origin === linkLastSeen.value ? undefined : 'changed';
  }

  $effect(() => {
    const poll = (): void => void look().catch(() => undefined);
    const polling = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(polling);
  });
</script>

{#if news}
  <Banner
    icon="warn"
    text={t('operator-news', { news })}
    verb={t('operator-news-look')}
    main
    onclick={() => route.go('/operator')}
  />
{/if}
