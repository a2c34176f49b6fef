<script lang="ts">
  import DeadEnd from '../home/DeadEnd.svelte';
  import TableLink from '../join/TableLink.svelte';
  import { route } from '../lib/route.svelte';
  import { UNREACHABLE } from '../net/refusals';
  import { currentTable, leaveTable } from '../net/current-table.svelte';
  import { followLanguage } from './language.svelte';

  followLanguage();

  /** The pages that load when needed, by the sections of the site that they serve. */
  const LAZY = [
    { sections: ['teams', 'invite', 'me'], load: () => import('./TeamPages.svelte') },
    {
      sections: ['devices', 'carry', 'sign-in', 'welcome'],
      load: () => import('./AccountPages.svelte'),
    },
    { sections: ['history'], load: () => import('./HistoryPages.svelte') },
    { sections: ['dev'], load: () => import('../dev/Pages.svelte') },
  ];

  const [section = '', ...rest] = $derived(route.path);
  const load = $derived(LAZY.find(({ sections }) => sections.includes(section))?.load);

  // A table links to these, and they show the way back.
  const BESIDE_A_TABLE = ['teams', 'me', 'operator'];
  $effect.pre(() => {
    const table = currentTable()?.connection;
    const isItsOwn = route.path.join('/') === `join/${table?.code}` && !table?.isScreen;
    if (!isItsOwn && !BESIDE_A_TABLE.includes(section)) leaveTable();
  });
</script>

<svelte:window onpopstate={() => route.popped()} />

{#key route.visit}
  {#if ['join', 'watch', 'tv'].includes(section) && rest.length > 0}
    <TableLink code={rest.join('/')} {section} />
  {:else if section === 'admin' || section === 'operator'}
    {#await section === 'admin' ? import('../admin/Pages.svelte') : import('./OperatorPages.svelte') then { default: Pages }}
      <Pages />
    {:catch}
      <DeadEnd reason={UNREACHABLE} />
    {/await}
  {:else if load}
    {#await load() then { default: Pages }}
      <Pages path={route.path} />
    {:catch}
      <DeadEnd reason={UNREACHABLE} />
    {/await}
  {:else}
    {#await import('../home/Home.svelte') then { default: Home }}
      <Home />
    {:catch}
      <DeadEnd reason={UNREACHABLE} />
    {/await}
  {/if}
{/key}
