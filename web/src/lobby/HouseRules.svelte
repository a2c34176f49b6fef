<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { UNREACHABLE } from '../net/refusals';
  import type { LiveTable } from '../net/table.svelte';
  import type { GameScreens } from '../ui/game';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    screens: GameScreens;
    onclose: () => void;
  }

  const { table, info, screens, onclose }: Props = $props();

  const editable = $derived(table.isHost && info.status !== 'playing');
  const { settings } = $derived(info);
  /** A preset leaves the other rules to the server, and the next change must build on those. */
  let isAwaitingPreset = $state(false);

  function change(changed: Partial<unknown>): void {
    const isPreset = Object.keys(changed).length < Object.keys(settings as object).length;

    const message = { type: 'set_rules', settings: changed } as const;
    isAwaitingPreset =
      table.send(message, () => isPreset && (isAwaitingPreset = false)) && isPreset;
  }
</script>

<Sheet title={t('lobby-rules')} typing={false} {onclose}>
  {#if !editable}
    <small>
      {info.status === 'playing' ? t('lobby-rules-fixed') : t('lobby-rules-by-host')}
    </small>
  {/if}
  {#if table.me}
    {#await import('./SavedRules.svelte') then { default: SavedRules }}
      <SavedRules game={info.game} {settings} onuse={editable ? change : undefined} />
    {:catch}
      <small>{t('lobby-saved-unreachable')}</small>
    {/await}
  {/if}
  <fieldset class="stack" disabled={isAwaitingPreset}>
    {#await screens.loadRules?.() then loaded}
      {#if loaded}<loaded.default
          game={info.game}
          {settings}
          onchange={editable ? change : undefined}
        />{/if}
    {:catch}
      <p>{UNREACHABLE.message}</p>
    {/await}
  </fieldset>
  <button class="button go" onclick={onclose}>{t('lobby-done')}</button>
</Sheet>

<style>
  fieldset {
    padding: 0;
    border: 0;
  }
</style>
