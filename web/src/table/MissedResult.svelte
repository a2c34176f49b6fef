<!-- @component How my last match here ended, if the table has moved on before I saw that. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { MatchSummary } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { withFormerNamed } from '../lib/seats';
  import { api } from '../net/api';
  import type { LiveTable } from '../net/table.svelte';
  import { noteVisit, visitTo } from '../net/visits';
  import Sheet from '../ui/Sheet.svelte';

  const { table }: { table: LiveTable } = $props();

  let missed = $state.raw<MatchSummary>();
  const id = $derived(table.info?.id);
  const shown = $derived(table.info?.match_number ?? undefined);
  const isPlaying = $derived(table.info?.status === 'playing' && table.info.you !== null);

  $effect(() => {
    if (id === undefined || table.isSolo || table.isPassive) return;
    const unseen = untrack(() => visitTo(id).unseenMatch);
    const isPutAway = unseen !== undefined && unseen !== shown;
    if (isPutAway) void fetchResult(`${id}-${unseen}`);
    if (isPutAway || isPlaying)
      untrack(() => noteVisit(id, { unseenMatch: isPlaying ? shown : undefined }));
  });

  async function fetchResult(matchId: string): Promise<void> {
    // If this fails, History still has it.
    const history = await api.history(0).catch(() => undefined);
    missed = history?.matches.find((match) => match.id === matchId);
  }

  const placings = $derived(
    withFormerNamed(missed?.players ?? [])
      .map(({ name }, seat) => ({ name, seat, place: missed?.outcome.places[seat] ?? 0 }))
      .sort((a, b) => a.place - b.place),
  );
  const close = (): void => (missed = undefined);
</script>

{#if missed}
  {const { winners } = $derived(missed.outcome)}
  <Sheet title={t('table-last-match')} onclose={close} floating>
    {#if winners.length === 0}
      <p>{t('table-nobody-won')}</p>
    {:else if winners.length === placings.length}
      <p>{t('table-all-won')}</p>
    {:else}
      <ol class="well">
        {#each placings as { seat, name, place } (seat)}
          <li class="item">
            <h3>{place}</h3>
            <b class="wraps"><bdi>{name}</bdi></b>
          </li>
        {/each}
      </ol>
    {/if}
    <button class="button go" onclick={close}>{t('table-on-to-next')}</button>
  </Sheet>
{/if}
