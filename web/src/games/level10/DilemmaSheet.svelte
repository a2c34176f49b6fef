<!-- @component Asks what the wilds stand for, whom to skip, or whether a wild is really to go. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import { capitalize } from '../../lib/words';
  import Avatar from '../../ui/Avatar.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { shapeName } from './names';
  import Tiles from './Tiles.svelte';
  import type { Dilemma, Turn } from './turn.svelte';

  const { turn, dilemma }: { turn: Turn; dilemma: Dilemma } = $props();

  const onclose = (): void => void (turn.dilemma = null);

  function decide(choose: () => void): void {
    choose();
    onclose();
  }
</script>

<Sheet title={t('level10-ask', { kind: dilemma.kind })} {onclose}>
  {#if dilemma.kind === 'wild'}
    <p>{t('level10-ask-wild-text')}</p>
    <button class="button go" onclick={() => decide(dilemma.discard)}>
      {t('level10-ask-wild-discard')}
    </button>
    <button class="button" onclick={onclose}>{t('level10-ask-wild-keep')}</button>
  {:else}
    <div class="well">
      {#if dilemma.kind === 'way'}
        {#each dilemma.ways as way, index (index)}
          <button class="item" onclick={() => decide(way.choose)}>
            <b class="grow">
              {way.swaps ? t('level10-ask-take-wild') : capitalize(shapeName(way.makes.shape))}
            </b>
            <Tiles group={way.makes} />
          </button>
        {/each}
      {:else}
        {#each dilemma.targets as { seat, choose } (seat)}
          {const player = $derived(turn.match.view.players.find((other) => other.seat === seat))}
          <button class="item" onclick={() => decide(choose)}>
            <Avatar seat={turn.match.around.seats[seat]} />
            <b class="grow wraps">{turn.match.name(seat)}</b>
            {#if player}<small>
                {t('level10-ask-target', { level: player.level, count: player.cards })}
                {#if player.ally}· {t('level10-ask-ally')}{/if}
              </small>{/if}
          </button>
        {/each}
      {/if}
    </div>
  {/if}
</Sheet>

<style>
  .item {
    flex-wrap: wrap;
    gap: 4px 12px;
    padding: 10px 0;
  }

  b {
    min-width: 80px;
  }
</style>
