<!-- @component The page of `--dev`: every seat of one match side by side, with its log. -->
<script lang="ts">
  import type { ViewMessage } from '#generated/protocol';
  import { catalog, findGame } from '../games/catalog';
  import { notice } from '../lib/notice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Picker from '../ui/Picker.svelte';
  import Screen from '../ui/Screen.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Log from './Log.svelte';
  import type { ToPage, ToSeat } from './messages';
  import { Run } from './run.svelte';

  const run = new Run();
  // A game that asks questions first needs a real table.
  const games = catalog().filter(({ asksAtCreate }) => !asksAtCreate);
  const report = (change: Promise<void>): void =>
    void change.then(
      () => notice.dismiss(),
      (error: Error) => notice.show(error.message),
    );
  report(run.open(games.at(-1)?.id ?? ''));

  const { trial, position } = $derived(run);
  const game = $derived(findGame(trial?.game ?? ''));
  const length = $derived(trial?.log.length ?? 0);
  let frames = $state<(HTMLIFrameElement | null)[]>([]);
  let framesReady = $state(0);
  let showsRules = $state(false);

  const tell = (index: number, message: ToSeat): void =>
    frames[index]?.contentWindow?.postMessage(message);
  $effect(() => {
    if (!trial || framesReady === 0) return;
    for (const [index, view] of (position?.views as ViewMessage[]).entries())
      tell(index, { type: 'show', run: run.number, trial, seats: trial.players, view });
  });

  function hear({ origin, data }: MessageEvent<ToPage>): void {
    if (origin !== location.origin) return;
    if (data.type === 'ready') return void (framesReady += 1);
    // A browser's extensions post to pages as well.
    if (data.type !== 'act') return;
    const { seq, seat, action } = data;
    run
      .add(({ now }) => ({ at: now, kind: 'act', seat, action }))
      .catch(({ message }: Error) => tell(seat, { type: 'refused', seq, error: { message } }));
  }
</script>

<svelte:window onmessage={hear} />

<Screen>
  {#if trial && position}
    {const { min, max } = $derived(position.players)}
    <header class="row">
      <Picker
        options={games.map(({ id, name }) => ({ value: id, label: name }))}
        value={trial.game}
        onchange={(id) => report(run.restart({ game: id, settings: null }))}
      >
        <b>Game</b>
      </Picker>
      <Picker
        options={Array.from({ length: max - min + 1 }, (_, more) => ({
          value: min + more,
          label: String(min + more),
        }))}
        value={trial.players}
        onchange={(players) => report(run.restart({ players }))}
      >
        <b>Players</b>
      </Picker>
      <label class="row">
        <b>Seed</b>
        <input
          class="field prose"
          type="number"
          min="0"
          value={trial.seed}
          onchange={({ currentTarget }) =>
            report(run.restart({ seed: currentTarget.valueAsNumber || 0 }))}
        />
      </label>
      <button class="chip" onclick={() => (showsRules = true)}>House rules</button>
      <span class="grow"></span>
      <button class="chip" disabled={length === 0} onclick={() => report(run.goTo(length - 1))}>
        Step back
      </button>
      <button
        class="chip"
        disabled={length === run.log.length}
        onclick={() => report(run.goTo(length + 1))}
      >
        Step forward
      </button>
      <button
        class="chip"
        disabled={!position.next}
        onclick={() => report(run.add(({ next }) => next))}
      >
        Let a bot move
      </button>
    </header>
    <div class="row both">
      <div class="seats scrolls">
        {#each position.views.keys() as index (index)}
          <iframe
            title={index < trial.players ? `Player ${index}` : 'A spectator'}
            src="/dev/seat"
            bind:this={frames[index]}
          ></iframe>
        {/each}
      </div>
      <Log log={run.log} {length} ongo={(wanted) => report(run.goTo(wanted))} />
    </div>
  {/if}
  <div class="foot"><Notice /></div>
</Screen>

{#if showsRules && trial}
  <Sheet title="House rules" typing={false} onclose={() => (showsRules = false)}>
    {#await game?.load().then((screens) => screens.loadRules?.()) then loaded}
      {#if loaded}
        <loaded.default
          game={trial.game}
          settings={trial.settings}
          onchange={(settings) => report(run.restart({ settings }))}
        />
      {:else}
        <p>This game has none.</p>
      {/if}
    {/await}
  </Sheet>
{/if}

<style>
  header {
    flex: none;
    flex-wrap: wrap;
    padding: 8px 12px;
    background: var(--night);
  }

  .field {
    width: 6em;
    margin: 0;
  }

  :disabled {
    color: var(--mist);
    border-style: dashed;
  }

  .both {
    flex: 1;
    align-items: stretch;
    min-height: 0;
  }

  .seats {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: start;
    gap: 10px;
    padding: 10px;
    overflow-y: auto;
  }

  iframe {
    width: 324px;
    height: 640px;
    border: 2px solid var(--line);
    border-radius: var(--r-panel);
  }

  .foot {
    position: relative;
  }
</style>
