<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import type { LiveTable } from '../connection/table.svelte';
  import type { GameScreens } from '../games/game';
  import Sheet from '../parts/Sheet.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    screens: GameScreens;
    onclose: () => void;
  }

  const { table, info, screens, onclose }: Props = $props();

  const editable = $derived(table.isHost && info.status !== 'playing');
  // Shown before the server confirms it, so that a quick second change builds on the first.
  let settings = $derived(info.settings);

  function change(changed: Partial<unknown>): void {
    table.send({ type: 'set_rules', settings: changed });
    if (table.connected) settings = { ...(settings as object), ...changed };
  }
</script>

<Sheet title="House rules" {onclose}>
  {#if !editable}
    <small>
      {info.status === 'playing'
        ? 'These are fixed until the match ends.'
        : 'The host chooses these.'}
    </small>
  {/if}
  {#if screens.Rules}<screens.Rules
      game={info.game}
      {settings}
      onchange={editable ? change : undefined}
    />{/if}
  <button class="button go" onclick={onclose}>Done</button>
</Sheet>
