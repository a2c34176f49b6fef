<!-- @component How long the table waits for people, and how it helps them. The host may change it at any time. -->
<script lang="ts" module>
  import type { TableMessage, TempoInfo } from '#generated/protocol';

  export function summarizeTempo(
    { stand_ins, turn_seconds }: TempoInfo,
    { hints, take_backs }: TableMessage,
  ): string {
    return `Stand-ins ${stand_ins ? 'on' : 'off'} · ${turn_seconds ? `${turn_seconds} s a turn` : 'no turn timer'}${hints ? ' · hints' : ''}${take_backs === false ? ' · no take-backs' : ''}`;
  }
</script>

<script lang="ts">
  import type { LiveTable } from '../net/table.svelte';
  import Choice from '../ui/Choice.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { table, tempo, onclose }: { table: LiveTable; tempo: TempoInfo; onclose: () => void } =
    $props();

  const STAND_INS = [
    {
      value: true,
      label: 'On',
      hint: 'A bot plays for anyone who keeps the table waiting 30 seconds by being away, until they return.',
    },
    { value: false, label: 'Off', hint: 'The match waits for them, for days if need be.' },
  ];
  const TIMERS = [
    { value: null, label: 'Off', hint: 'Take as long as you like.' },
    ...[15, 30, 60, 120].map((value) => ({
      value,
      label: `${value} s`,
      hint: 'When it runs out, a bot makes that one turn.',
    })),
  ];

  const HINTS = [
    {
      value: true,
      label: 'Allowed',
      hint: 'On their turn, anyone can ask what the hard bot would do. It sees only what they see.',
    },
    { value: false, label: 'Off', hint: 'Everyone thinks for themselves.' },
  ];

  const TAKE_BACKS = [
    {
      value: true,
      label: 'Allowed',
      hint: 'A move can be undone if everyone agrees, until someone sees a hidden card.',
    },
    { value: false, label: 'Off', hint: 'Every move is final.' },
  ];

  const change = (changed: Partial<TempoInfo>): void =>
    void table.send({ type: 'set_tempo', ...tempo, ...changed });
</script>

<Sheet title="Timers and help" {onclose}>
  <Choice
    label="Stand-ins"
    options={STAND_INS}
    value={tempo.stand_ins}
    onchange={table.isHost ? (stand_ins: boolean) => change({ stand_ins }) : undefined}
  />
  <Choice
    label="Turn timer"
    options={TIMERS}
    value={tempo.turn_seconds}
    onchange={table.isHost ? (turn_seconds: number | null) => change({ turn_seconds }) : undefined}
  />
  {#if table.info?.graded_bots}
    <Choice
      label="Hints"
      options={HINTS}
      value={table.info.hints}
      onchange={table.isHost
        ? (allowed: boolean) => table.send({ type: 'allow_hints', allowed })
        : undefined}
    />
  {/if}
  {#if table.info && table.info.take_backs !== null}
    <Choice
      label="Take-backs"
      options={TAKE_BACKS}
      value={table.info.take_backs}
      onchange={table.isHost
        ? (allowed: boolean) => table.send({ type: 'allow_take_backs', allowed })
        : undefined}
    />
  {/if}
  <button class="button go" onclick={onclose}>Done</button>
</Sheet>
