<!-- @component The row: its links, its Accords, the places still to fill, and the card I am about to play. -->
<script lang="ts">
  import type { RowCard } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Card from './Card.svelte';
  import { marksOf, parts, sharedMark } from './cards';
  import { cardName } from './names';
  import type { Talking } from './talk.svelte';

  interface Props {
    talking: Talking;
    names: Record<string, string>;
    /** Whether the card that I have picked goes without a preview. */
    unaided: boolean;
    onexplain: (card: string) => void;
  }

  const { talking, names, unaided, onexplain }: Props = $props();

  const { talk, farewell } = $derived(talking);
  const held = $derived(talking.isMyTurn && !talk.choices && !farewell ? talking.held : undefined);
  const row = $derived(farewell?.row ?? talk.row);
  const preview = $derived<RowCard | undefined>(
    held && !unaided
      ? { card: held.becomes, by: talk.role, accord: held.verdict === 'accord' }
      : undefined,
  );
  /** A Backtrack's preview takes the place of the cards that it would send back. */
  const shown = $derived(preview ? [...row.slice(0, held?.after), preview] : row);
  const goal = $derived(
    talk.lengths[talk.concordances - Number(farewell?.kind === 'concordance')] ?? 0,
  );
  const vacant = $derived(Math.max(0, goal + 1 - shown.length));
  const needed = $derived(marksOf(parts(row.at(-1)?.card ?? '').output));
</script>

<div class="frame">
  <ol
    class={['ltr', farewell?.kind]}
    style:--places={shown.length + vacant}
    aria-label={t('conversation-row')}
  >
    {#each shown as laid, index (index)}
      {const before = $derived(shown[index - 1])}
      {const linked = $derived(before && sharedMark(before.card, laid.card))}
      <li class={{ preview: laid === preview, falling: farewell && index >= farewell.kept }}>
        {#if before}<span class={linked ? 'link' : 'break'}>
            {#if !linked}<Icon name="close" size={12} />{/if}
          </span>{/if}
        <button
          aria-label={laid.accord
            ? t('conversation-row-accord', { card: cardName(laid.card) })
            : cardName(laid.card)}
          data-place="laid"
          disabled={!parts(laid.card).effect}
          onclick={() => onexplain(laid.card)}
        >
          <Card card={laid.card} />
        </button>
        <small class={{ clipped: index > 0, anchor: index === 0 }} dir="auto">
          {index === 0 ? t('conversation-row-anchor') : names[laid.by ?? '']}
        </small>
        {#if held?.gaps.includes(index)}
          <button
            class="gap"
            aria-label={t('conversation-row-insert', { number: index })}
            onclick={() => talking.play(index)}
          >
            <span><Icon name="plus" size={16} /></span>
          </button>
        {/if}
        {#if laid.accord}<span class="tag on accord" aria-hidden="true">
            <Icon name="accord" size={16} />
          </span>{/if}
      </li>
    {/each}
    {#each { length: vacant }, place (place)}
      <li
        class={['vacant', { next: place === 0 && talking.isMyTurn && !preview && !farewell }]}
        aria-hidden="true"
      >
        {#if place === 0 && !preview && !farewell}
          {#each needed as mark (mark)}<Icon name={mark} size={18} />{/each}
        {:else if place === vacant - 1}
          <Icon name="tick" size={18} />
        {/if}
      </li>
    {/each}
  </ol>
  {#if farewell}<b class="tag verdict {farewell.kind}" role="status">
      {t('conversation-row-ended', { kind: farewell.kind })}
    </b>{/if}
</div>

<style>
  .frame {
    position: relative;
    flex: none;
    container-type: inline-size;
  }

  ol {
    --gap: 8px;
    --card: min((100 * var(--cqw) + var(--gap)) / var(--places) - var(--gap), 8.4vh + 4px, 76px);
    display: flex;
    justify-content: center;
    gap: var(--gap);
    padding-top: 14px;
  }

  li {
    position: relative;
    flex: none;
    width: var(--card);
    text-align: center;
    animation: arrive var(--move) var(--ease);
  }

  li > button:not(.gap) {
    position: relative;
    display: block;
    margin-bottom: 3px;
    border-radius: 12% / 8.5%;
  }

  /* It may be wider than its card. */
  small {
    margin: 0 calc(var(--gap) / -2);
    font-size: 0.75rem;
  }

  .anchor {
    white-space: nowrap;
  }

  .link,
  .break {
    position: absolute;
    top: calc(var(--card) * 0.7);
    left: calc(var(--gap) / -2);
    z-index: 1;
    translate: -50% -50%;
  }

  .link {
    width: calc(var(--gap) + 6px);
    height: 7px;
    border-radius: 4px;
    background: var(--lamp);
    box-shadow: 0 0 0 1px var(--lamp-deep);
  }

  .break {
    padding: 3px;
    border-radius: 50%;
    background: var(--error);
  }

  .preview > button:not(.gap) {
    opacity: 0.85;
    outline: 2px dashed var(--lamp);
    outline-offset: 2px;
  }

  .accord {
    position: absolute;
    top: -12px;
    left: 50%;
    padding: 2px 8px;
    translate: -50%;
  }

  .gap {
    position: absolute;
    top: 0;
    left: calc(var(--gap) / -2);
    z-index: 2;
    display: grid;
    place-items: center;
    width: var(--tap);
    height: calc(var(--card) * 1.4);
    translate: -50%;
  }

  .gap span {
    padding: 4px;
    border-radius: 50%;
    background: var(--lamp);
    box-shadow:
      0 0 0 2px var(--night),
      0 0 14px var(--lamp);
    color: var(--ink);
  }

  .vacant {
    display: grid;
    place-content: center;
    gap: 4px;
    height: calc(var(--card) * 1.4);
    margin-bottom: 18px;
    border: 2px dashed var(--line);
    border-radius: 10px;
    color: var(--mist);
    animation: none;
  }

  .next {
    border: 2px solid var(--lamp);
    background: var(--lamp-wash);
    color: var(--lamp);
  }

  ol.concordance li > button {
    box-shadow:
      0 0 0 2px var(--online),
      0 0 14px var(--online);
  }

  .falling {
    opacity: 0.25;
    rotate: 14deg;
    translate: 0 22px;
    animation: fall calc(var(--slow) * 2) ease-in;
  }

  .verdict {
    position: absolute;
    bottom: -4px;
    left: 50%;
    font-size: 0.9375rem;
    translate: -50%;
  }

  .verdict.concordance {
    background: var(--online);
    color: var(--ink);
  }

  .verdict.discordance {
    background: var(--error);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }

  @keyframes fall {
    0%,
    40% {
      opacity: 1;
      rotate: 0deg;
      translate: 0;
    }
  }
</style>
