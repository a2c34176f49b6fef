import { untrack } from 'svelte';
import { notifyIfHidden } from '../account/push.svelte';
import { findGame } from '../games/catalog';
import { keepAwake } from '../lib/awake';
import { t } from '../lib/messages.svelte';
import { vibrate } from '../lib/motion';
import { chime } from '../lib/sound.svelte';
import { checkForUpdate, holdUpdates } from '../lib/update';
import type { LiveTable } from '../net/table.svelte';

/** What the browser does while it is at a table. Call it while a component starts. */
export function attend(table: LiveTable): void {
  const game = $derived(findGame(table.info?.game ?? '')?.name ?? t('table-tab-no-game'));
  const [sharer] = $derived(table.isPaused || table.connection.gone ? [] : table.phone.awaited);
  const awaited = $derived(table.isMyTurn || sharer !== undefined);
  const turn = $derived(
    sharer === undefined
      ? t('table-tab-your-turn')
      : t('table-tab-their-turn', { name: table.name(sharer) }),
  );
  $effect(() => {
    if (awaited) untrack(announceTurn);
  });
  $effect(() => {
    document.title = awaited ? `● ${turn} · ${game}` : `${game} · Parlor`;
    return () => (document.title = 'Parlor');
  });

  function announceTurn(): void {
    // Alone with one's own story, every turn is one's own.
    if (table.isSolo || !table.info) return;
    chime();
    vibrate([40]);
    const { code, id } = table.info;
    const title =
      sharer === undefined
        ? t('note-your-turn', { game })
        : t('note-their-turn', { name: table.name(sharer), game });
    void notifyIfHidden({ title, body: '', url: `/join/${code}`, tag: id });
  }

  const isInPlay = $derived(
    !table.connection.gone &&
      (table.isPassive || (table.info?.status === 'playing' && !table.info.tempo?.paused)),
  );
  $effect(() => (isInPlay ? keepAwake() : undefined));

  // A reload would drop a call, a move that is on its way, or a message being written.
  $effect(() =>
    holdUpdates(
      () =>
        !!table.match?.busy ||
        table.voice.isOn ||
        table.chat.draft !== '' ||
        table.chat.sending.length > 0,
    ),
  );
  // A new version comes with a restart, which cuts the socket.
  $effect(() =>
    table.connection.listen(
      ({ type }) => type === 'connected' && table.info && void checkForUpdate(),
    ),
  );
}
