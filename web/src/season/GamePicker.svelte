<!-- @component What to play next. The host picks, and everyone else suggests. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { NewTable, SetAsideInfo, TableMessage } from '#generated/protocol';
  import { catalog } from '../games/catalog';
  import { isolate, t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { list } from '../lib/words';
  import { told } from '../net/passages.svelte';
  import { profile } from '../net/profile.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import type { CreateProps, Game } from '../ui/game';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Passage from '../ui/Passage.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { company, fit } from './games';
  import { gameName } from './words';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  const submission = new Submission();
  const people = $derived(company(info.regulars));
  /** A game that has questions of its own, and the way of playing it that has been picked. */
  let asking = $state.raw<{ game: Game; Create: Component<CreateProps> }>();
  let mode = $state.raw<{ label: string; settings: object }>();
  let doomed = $state.raw<SetAsideInfo>();

  function choose(game: string, wanted?: Omit<NewTable, 'game'>): void {
    // Only a Campaign offers this while it is on.
    if (info.status === 'playing' && !info.adjourned) table.send({ type: 'end_sitting' });
    table.send({ type: 'set_game', game, ...wanted }, (fate) => fate === 'done' && onclose());
  }

  async function pick(game: Game): Promise<void> {
    if (!game.asksAtCreate) return choose(game.id);
    const [loaded] = await Promise.all([(await game.load()).loadCreate?.(), profile.refresh()]);
    asking = loaded && { game, Create: loaded.default };
  }

  function tap(game: Game): void {
    if (table.isHost) void submission.run(() => pick(game));
    else table.send({ type: 'suggest', game: table.me?.wish === game.id ? null : game.id });
  }

  const titleOf = ({ title, game }: SetAsideInfo): string => (title ? told(title) : gameName(game));
</script>

{#if doomed}
  {const { match_number } = $derived(doomed)}
  <Confirm
    question={{
      title: t('season-abandon-title', { title: titleOf(doomed) }),
      consequence: t('season-abandon-consequence'),
      verb: t('season-abandon-confirm'),
      proceed: () => table.send({ type: 'abandon', match_number }),
    }}
    onclose={() => (doomed = undefined)}
  />
{:else if asking && mode}
  {const { game } = $derived(asking)}
  <asking.Create
    label={mode.label}
    settings={mode.settings}
    atTable
    create={(wanted) => Promise.resolve(choose(game.id, wanted))}
    onclose={() => (mode = undefined)}
  />
{:else if asking}
  <Sheet title={asking.game.name} onclose={() => (asking = undefined)}>
    <div class="well">
      {#if info.other_games.includes(asking.game.id)}
        {const { id } = $derived(asking.game)}
        <MenuItem
          icon="reconsider"
          label={t('season-as-last-time')}
          hint={t('season-as-last-time-hint')}
          onclick={() => choose(id)}
        />
      {/if}
      {#each asking.game.modes ?? [] as one (one.id)}
        <MenuItem icon="play" label={one.label} hint={one.hint} onclick={() => (mode = one)} />
      {/each}
    </div>
  </Sheet>
{:else}
  <Sheet title={table.isHost ? t('season-pick-title') : t('season-suggest-title')} {onclose}>
    {#if info.set_aside.length > 0}
      <ul class="well" aria-label={t('season-put-down')}>
        {#each info.set_aside as aside (aside.match_number)}
          <li class="item">
            <button
              class="item grow"
              disabled={!table.isHost}
              onclick={() => choose(aside.game, { settings: aside.settings })}
            >
              <Icon name="prepare" />
              <span class="grow wraps">
                <b>
                  {#if aside.title}<Passage text={aside.title} />{:else}{gameName(aside.game)}{/if}
                </b>
                <small>{t('season-put-down-hint')}</small>
              </span>
            </button>
            {#if aside.may_abandon}
              <button
                class="icon-button"
                aria-label={t('season-abandon', { title: titleOf(aside) })}
                onclick={() => (doomed = aside)}
              >
                <Icon name="close" size={16} />
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
    <ul class="stack games" aria-label={t('season-games')}>
      {#each catalog() as game (game.id)}
        {const { fits, words } = $derived(fit(game, people))}
        {const fans = $derived(info.regulars.filter(({ wish }) => wish === game.id))}
        <li>
          <button
            class="row game"
            style:background={game.tint}
            data-once
            aria-pressed={table.isHost ? info.game === game.id : table.me?.wish === game.id}
            onclick={() => tap(game)}
          >
            <div class="grow">
              <h3>{game.name}</h3>
              <small>{game.together.takes}</small>
              <small class="row"><Icon name={fits ? 'tick' : 'warn'} size={13} />{words}</small>
              {#if fans.length > 0}
                <b class="wraps wanted">
                  {t('season-wanted-by', { names: list(fans.map(({ name }) => isolate(name))) })}
                </b>
              {/if}
            </div>
            <div class="art" aria-hidden="true"><game.Art /></div>
          </button>
        </li>
      {/each}
    </ul>
    <small class="centred">{t('season-times-rough')}</small>
    {#if table.isHost && table.isBetweenMatches && info.matches_played > 0}
      <button class="button" onclick={() => table.endEvening()}>{t('season-end-evening')}</button>
    {/if}
  </Sheet>
{/if}

<style>
  .games {
    gap: 10px;
    padding: 6px;
  }

  .game {
    --mist: var(--ink);
    width: 100%;
    padding: 10px 14px;
    border-radius: 16px;
    color: var(--ink);
  }

  .game[aria-pressed='true'] {
    box-shadow:
      0 0 0 3px var(--felt),
      0 0 0 6px var(--lamp);
  }

  .game .row {
    display: flex;
    gap: 4px;
  }

  .wanted {
    font-size: 0.875rem;
  }

  .art {
    --card: 30px;
    flex: none;
  }

  .item span {
    padding: 8px 0;
  }
</style>
