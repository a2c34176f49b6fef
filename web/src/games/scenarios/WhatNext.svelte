<!-- @component The last screen's offers: again, a Campaign, or a team. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../../lib/messages.svelte';
  import { route } from '../../lib/route.svelte';
  import TakeSeat from '../../lobby/TakeSeat.svelte';
  import { noteVisit } from '../../net/visits';
  import Dock from '../../ui/Dock.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Titles from './create/Titles.svelte';
  import NextTeam from './NextTeam.svelte';
  import type { Play } from './play.svelte';
  import TeamOffer from './TeamOffer.svelte';
  import Upcoming from './upcoming/Upcoming.svelte';

  const { play, info }: { play: Play; info: TableMessage } = $props();

  const { table } = $derived(play);
  onMount(() => noteVisit(info.id, { unseenMatch: undefined }));

  let picking = $state(false);
  let isPreviewing = $state(false);
  const hasPreview = $derived(table.isHost && play.settings?.mode === 'quick');
  let title = $state<string | null>(null);
  let retold = $state(false);
  const team = $derived(info.belongs_to?.id ?? undefined);
  // A guest who has become host cannot read the team's shelf.
  const content = $derived(play.isSolo || team ? (play.settings?.content ?? 'library') : 'library');

  function startCampaign(): void {
    picking = false;
    table.send({
      type: 'set_rules',
      settings: { ...play.settings, mode: 'campaign', content, title, retold },
    });
    table.send({ type: 'reopen' });
  }
</script>

{#snippet preview()}
  {#if hasPreview}
    <button
      class="aside"
      aria-label={t('scenarios-next-preview-label')}
      onclick={() => (isPreviewing = true)}
    >
      {t('scenarios-next-preview')}
    </button>
  {/if}
{/snippet}

<Dock>
  {#if !table.isDealtIn}<TakeSeat {table} {info} />{/if}
  {#if table.isHost}
    {#if !play.isSolo}<div class="centred"><NextTeam {table} /></div>{/if}
    {#if hasPreview}<Upcoming {table} brief bind:isOpen={isPreviewing} />{/if}
    <div class="row">
      <button
        class="button go grow"
        onclick={() => (table.hasEnough ? table.start() : table.send({ type: 'reopen' }))}
      >
        {t('scenarios-again')}
      </button>
      <button class="button grow" onclick={() => (picking = true)}>
        {t('scenarios-start-campaign')}
      </button>
    </div>
  {:else}
    <p class="centred wraps"><Marked text={t('scenarios-stay', { host: table.hostName })} /></p>
  {/if}
  {#if play.isSolo}
    <button class="button" onclick={() => route.go('/me')}>{t('scenarios-private-page')}</button>
    <div class="row centred links">{@render preview()}</div>
  {:else}
    <TeamOffer {table} {info} />
    <div class="row centred links">
      {@render preview()}
      <button class="aside" onclick={() => (table.aside = 'games')}>
        {table.isHost ? t('scenarios-another-game') : t('scenarios-suggest-game')}
      </button>
      <button class="aside" onclick={() => (table.aside = 'standings')}>
        {t('scenarios-standings')}
      </button>
    </div>
  {/if}
</Dock>

{#if picking}
  <Sheet title={t('scenarios-start-campaign')} onclose={() => (picking = false)}>
    <Titles mode="campaign" {content} {team} bind:title bind:retold />
    <button class="button go" disabled={!title} onclick={startCampaign}>
      {play.isSolo ? t('scenarios-campaign-start') : t('scenarios-campaign-start-together')}
    </button>
  </Sheet>
{/if}

<style>
  .links {
    flex-wrap: wrap;
    gap: 0 20px;
    margin-block: -8px;
  }

  .row .button {
    padding: 0 8px;
  }
</style>
