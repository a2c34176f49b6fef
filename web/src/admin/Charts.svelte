<script lang="ts">
  import type { Dashboard, Sample } from '#generated/protocol';
  import Chart, { type Series } from './Chart.svelte';
  import { MIB } from './plot';

  const { figures }: { figures: Dashboard } = $props();

  const over = (read: (sample: Sample) => number | undefined): Series['values'] =>
    figures.samples.map((sample) => read(sample) ?? null);
  const latency = (of: 'move_ms' | 'commit_ms'): Series[] => [
    { label: 'Median', values: over((sample) => sample[of]?.p50) },
    { label: '99th percentile', values: over((sample) => sample[of]?.p99) },
  ];
</script>

<div>
  <Chart
    title="People connected"
    series={[
      { label: 'In games', now: figures.in_games, values: over((sample) => sample.in_games) },
      { label: 'In lobbies', now: figures.in_lobbies, values: over((sample) => sample.in_lobbies) },
    ]}
  />
  <Chart
    title="Moves"
    series={[{ label: 'A second', values: over((sample) => sample.moves_a_second) }]}
  />
  <Chart title="Move latency" unit="ms" series={latency('move_ms')} />
  <Chart title="Commit latency" unit="ms" series={latency('commit_ms')} />
  <Chart
    title="Memory"
    unit="MiB"
    series={[{ label: 'Resident', values: over((sample) => sample.memory / MIB) }]}
  />
  <Chart
    title="Errors"
    series={[
      { label: 'Since the start', now: figures.errors, values: over((sample) => sample.errors) },
    ]}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
    gap: 12px;
  }
</style>
