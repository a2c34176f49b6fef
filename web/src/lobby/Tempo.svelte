<!-- @component How long the table waits for people, and how it helps them. The host may change it at any time. -->
<script lang="ts">
  import type { TempoInfo } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Choice from '../ui/Choice.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { table, tempo, onclose }: { table: LiveTable; tempo: TempoInfo; onclose: () => void } =
    $props();

  const standIns = $derived([
    { value: true, label: t('lobby-stand-ins-on'), hint: t('lobby-stand-ins-on-hint') },
    { value: false, label: t('lobby-stand-ins-off'), hint: t('lobby-stand-ins-off-hint') },
  ]);
  const timers = $derived([
    { value: null, label: t('lobby-timer-off'), hint: t('lobby-timer-off-hint') },
    ...[15, 30, 60, 120].map((value) => ({
      value,
      label: t('lobby-timer-seconds', { seconds: value }),
      hint: t('lobby-timer-hint'),
    })),
  ]);

  const hintRules = $derived([
    { value: true, label: t('lobby-hints-on'), hint: t('lobby-hints-on-hint') },
    { value: false, label: t('lobby-hints-off'), hint: t('lobby-hints-off-hint') },
  ]);

  const takeBacks = $derived([
    { value: true, label: t('lobby-take-backs-on'), hint: t('lobby-take-backs-on-hint') },
    { value: false, label: t('lobby-take-backs-off'), hint: t('lobby-take-backs-off-hint') },
  ]);

  const change = (changed: Partial<TempoInfo>): void =>
    void table.send({ type: 'set_tempo', ...tempo, ...changed });
</script>

<Sheet title={t('lobby-tempo')} {onclose}>
  <Choice
    label={t('lobby-stand-ins')}
    options={standIns}
    value={tempo.stand_ins}
    onchange={table.isHost ? (stand_ins: boolean) => change({ stand_ins }) : undefined}
  />
  <Choice
    label={t('lobby-timer')}
    options={timers}
    value={tempo.turn_seconds}
    onchange={table.isHost ? (turn_seconds: number | null) => change({ turn_seconds }) : undefined}
  />
  {#if table.info?.graded_bots}
    <Choice
      label={t('lobby-hints')}
      options={hintRules}
      value={table.info.hints}
      onchange={table.isHost
        ? (allowed: boolean) => table.send({ type: 'allow_hints', allowed })
        : undefined}
    />
  {/if}
  {#if table.info && table.info.take_backs !== null}
    <Choice
      label={t('lobby-take-backs')}
      options={takeBacks}
      value={table.info.take_backs}
      onchange={table.isHost
        ? (allowed: boolean) => table.send({ type: 'allow_take_backs', allowed })
        : undefined}
    />
  {/if}
  <button class="button go" onclick={onclose}>{t('lobby-done')}</button>
</Sheet>
