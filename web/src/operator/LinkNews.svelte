<!-- @component Tells the operator, at their table, that guests far away can no longer get in. -->
<script lang="ts">
  import { route } from '../lib/route.svelte';
  import Banner from '../ui/Banner.svelte';
  import { operatorApi } from './api';
  import { linkLastSeen } from './link';

  const POLL_MS = 4000;

  let news = $state('');

  async function look(): Promise<void> {
    const { sharing } = await operatorApi.page();
    if (sharing?.state === 'open') linkLastSeen.value ||= sharing.origin;
    if (!sharing || !linkLastSeen.value) news = '';
    else if (sharing.state === 'off') news = 'Sharing has stopped';
    else if (sharing.state !== 'open' || sharing.trouble) news = 'The public link is down';
    else news = sharing.origin === linkLastSeen.value ? '' : 'The link has changed. Send it again';
  }

  $effect(() => {
    const poll = (): void => void look().catch(() => undefined);
    const polling = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(polling);
  });
</script>

{#if news}
  <Banner icon="warn" text={news} verb="Look" main onclick={() => route.go('/operator')} />
{/if}
