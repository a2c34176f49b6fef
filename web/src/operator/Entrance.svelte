<!-- @component What the operator's link opens. It uses up any secret in the address first. -->
<script lang="ts">
  import type { OperatorPage } from '#generated/protocol';
  import Loading from '../home/Loading.svelte';
  import { route } from '../lib/route.svelte';
  import { profile } from '../net/profile.svelte';
  import { operatorApi } from './api';
  import Operator from './Operator.svelte';

  async function enter(): Promise<OperatorPage> {
    const [secret, destination] = location.hash.slice(1).split('/');
    if (secret) {
      await operatorApi.signIn(secret);
      history.replaceState(history.state, '', location.pathname);
    }
    // The browser that Parlor opens goes on to play, unless its person must first say who they are.
    if (destination === 'home') {
      await profile.refresh();
      if (profile.name !== null || (await operatorApi.people('')).people.length === 0)
        route.replace('/');
    }
    return operatorApi.page();
  }
</script>

<Loading wanted={enter()}>
  {#snippet children(loaded)}<Operator {loaded} />{/snippet}
</Loading>
