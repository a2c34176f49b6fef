<script lang="ts">
  import type { Trial } from '#generated/protocol';

  const {
    log,
    length,
    ongo,
  }: { log: Trial['log']; length: number; ongo: (length: number) => void } = $props();

  const lines = $derived([
    'The deal',
    ...log.map(({ kind, seat, action }) =>
      kind === 'act' ? `Player ${String(seat)}: ${JSON.stringify(action)}` : 'A deadline passes',
    ),
  ]);
</script>

<ol class="scrolls" aria-label="The log">
  {#each lines as line, index (index)}
    <li>
      <button
        class={['wraps', { lit: index === length, later: index > length }]}
        aria-current={index === length}
        onclick={() => ongo(index)}
        {@attach (button) => void (index === length && button.scrollIntoView({ block: 'nearest' }))}
      >
        {index}. {line}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: 0 0 min(260px, 30%);
    padding: 10px;
    overflow-y: auto;
    background: var(--well);
    font:
      0.8125rem/1.3 ui-monospace,
      monospace;
  }

  button {
    width: 100%;
    padding: 5px 0;
  }

  .later {
    color: var(--mist);
    font-style: italic;
  }
</style>
