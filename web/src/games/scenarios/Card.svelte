<!-- @component The dilemma, where it comes from, and its twist once that has landed. -->
<script lang="ts">
  import type { RoundView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Art from './Art.svelte';
  import Text from './Text.svelte';
  import { erased, label } from './words';

  interface Props {
    round: Pick<RoundView, 'source' | 'title' | 'situation' | 'twist'>;
    /** A folded card shows its situation on a tap. */
    folded?: boolean;
    /** Whether it is in the editor, where nothing is translated. */
    asTyped?: boolean;
  }

  const { round, folded = false, asTyped = false }: Props = $props();
</script>

{#snippet situation()}
  {#if round.source.kind === 'erased'}{erased()}{:else}<Text
      text={round.situation}
      {asTyped}
    />{/if}
{/snippet}

<div>
  <article class={['paper wraps', { twisted: round.twist, folded }]}>
    {#if folded}
      <details>
        <summary>
          <h3>
            {#if round.title}<Text text={round.title} {asTyped} />{:else}{t(
                'scenarios-card-untitled',
              )}{/if}
          </h3>
        </summary>
        <p dir="auto">{@render situation()}</p>
        <small>{label(round.source)}</small>
      </details>
    {:else}
      <small>{label(round.source)}</small>
      {#if round.title}<h2 dir="auto"><Text text={round.title} {asTyped} /></h2>{/if}
      <p dir="auto" class={{ untitled: !round.title }}>{@render situation()}</p>
    {/if}
  </article>
  {#if round.twist}
    <div class="paper row twist">
      <Art />
      <div class="grow wraps">
        <b>{t('scenarios-card-twist')}</b>
        <h3 dir="auto"><Text text={round.twist} {asTyped} /></h3>
      </div>
    </div>
  {/if}
</div>

<style>
  article {
    padding: 14px 18px 16px;
  }

  .folded {
    padding: 0 18px;
  }

  .twisted {
    padding-bottom: 28px;
  }

  .folded.twisted {
    padding-bottom: 16px;
  }

  h2 {
    margin: 2px 0 6px;
    font-size: 1.5rem;
  }

  p {
    line-height: 1.35;
    white-space: pre-line;
  }

  .untitled {
    margin-top: 4px;
    font: 1.1875rem/1.3 var(--serif);
  }

  summary {
    padding: 12px 0;
    cursor: pointer;
  }

  summary h3 {
    display: inline;
  }

  details small {
    padding: 6px 0 14px;
  }

  .twist {
    --card: 30px;
    gap: 12px;
    margin: -16px 6px 4px;
    padding: 14px;
    background: #ffdf9e;
    box-shadow: 0 4px 14px #0007;
    rotate: -1.2deg;
    animation: land var(--slow) var(--ease);
  }

  .twist h3 {
    margin-top: 2px;
    line-height: 1.25;
  }

  @keyframes land {
    from {
      opacity: 0;
      rotate: -6deg;
      scale: 1.12;
    }
  }
</style>
