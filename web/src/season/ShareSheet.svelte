<!-- @component Adds someone to this phone: a newcomer by name, or a regular who is away. -->
<script lang="ts">
  import type { TableMessage, ToServer } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  let name = $state('');
  const isInMatch = (key: number): boolean =>
    !table.isBetweenMatches && info.seats.some((seat) => seat.key === key && !seat.left);
  const away = $derived(
    info.regulars.filter(({ key, online, sent_away }) => !online && !sent_away && !isInMatch(key)),
  );

  const add = (message: ToServer): void =>
    void table.send(message, (fate) => fate === 'done' && onclose());

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    add({ type: 'add_companion', name });
  }
</script>

<Sheet title={t('season-share-title')} {onclose} typing={away.length === 0}>
  <p>
    {t('season-share-how')}
  </p>
  {#if away.length > 0}
    <div class="chips" role="group" aria-label={t('season-share-returning')}>
      <small class="centred">{t('season-share-returning-hint')}</small>
      {#each away as regular (regular.key)}
        <button
          class="chip wraps"
          onclick={() => add({ type: 'share_phone', key: regular.key, shared: true })}
        >
          <bdi>{regular.name}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  <form class="stack" onsubmit={submit}>
    <label>
      {t('season-their-name')}
      <input class="field" bind:value={name} dir="auto" autocomplete="off" enterkeyhint="go" />
    </label>
    <button class="button go">{t('season-share-add')}</button>
  </form>
</Sheet>

<style>
  small {
    flex-basis: 100%;
  }
</style>
