<script lang="ts">
  import CarryLink from '../account/CarryLink.svelte';
  import Devices from '../account/Devices.svelte';
  import SignIn from '../account/SignIn.svelte';
  import Welcome from '../account/Welcome.svelte';
  import Loading from '../home/Loading.svelte';
  import { accountApi } from '../net/account';

  const { path }: { path: string[] } = $props();

  const [section, secret = '-', code] = $derived(path);
</script>

{#if section === 'carry'}
  <Loading wanted={accountApi.transfer(secret)}>
    {#snippet children(transfer)}<CarryLink {transfer} {secret} {code} />{/snippet}
  </Loading>
{:else if section === 'sign-in'}
  <Loading wanted={Promise.resolve()}><SignIn code={path[1]} /></Loading>
{:else if section === 'welcome'}
  <Loading wanted={Promise.resolve()}><Welcome {secret} /></Loading>
{:else}
  <Loading wanted={accountApi.devices()}>
    {#snippet children(loaded)}<Devices {loaded} opensKey={path[1] === 'key'} />{/snippet}
  </Loading>
{/if}
