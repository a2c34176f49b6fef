<script lang="ts">
  import type { Component } from 'svelte';
  import type { NewTable } from '#generated/protocol';
  import { catalog, findGame } from '../games/catalog';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { Remembered } from '../lib/remembered.svelte';
  import { route } from '../lib/route.svelte';
  import { tonight } from '../lib/tonight';
  import { api } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dock from '../ui/Dock.svelte';
  import type { CreateProps } from '../ui/game';
  import HowToPlay from '../ui/HowToPlay.svelte';
  import Lamp from '../ui/Lamp.svelte';
  import Marked from '../ui/Marked.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Screen from '../ui/Screen.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import GameTile from './GameTile.svelte';
  import HomeTeams from './HomeTeams.svelte';
  import JoinWithCode from './JoinWithCode.svelte';
  import TableList from './TableList.svelte';

  const POLL_MS = 10_000;

  const chosen = $derived(findGame(tonight.value) ?? catalog()[0]);
  const lastMode = new Remembered('mode', '');
  const mode = $derived(chosen.modes?.find(({ id }) => id === lastMode.value) ?? chosen.modes?.[0]);
  const [loading, creating] = [new Submission(), new Submission()];
  let sheet = $state<'rename' | 'name-to-create' | 'create' | 'join' | 'help' | null>(null);
  let Create = $state.raw<Component<CreateProps>>();
  const close = (): void => void (sheet = null);

  const refresh = (): Promise<void> => loading.run(() => profile.refresh());
  void refresh();
  // People come to tables while this is on show. A failure is reported by the next thing that is tapped.
  $effect(() => {
    const polling = setInterval(() => {
      if (!document.hidden && profile.tables.length > 0) profile.refresh().catch(() => undefined);
    }, POLL_MS);
    return () => clearInterval(polling);
  });

  function greeting(name: string): string {
    const hour = new Date().getHours();
    if (hour < 5 || hour >= 17) return t('home-good-evening', { name });
    return hour < 12 ? t('home-good-morning', { name }) : t('home-good-afternoon', { name });
  }

  async function create(): Promise<void> {
    if (profile.name === null) await profile.refresh();
    if (profile.name === null) sheet = 'name-to-create';
    else if (chosen.asksAtCreate) await ask();
    else await open({ settings: mode?.settings ?? null });
  }

  async function ask(): Promise<void> {
    Create = (await (await chosen.load()).loadCreate?.())?.default;
    sheet = 'create';
  }

  async function open(wanted: Omit<NewTable, 'game'>): Promise<void> {
    route.table((await api.create({ ...wanted, game: chosen.id })).code);
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<Screen>
  <div class="page stack">
    <Lamp>
      {#snippet corner()}<LanguageSwitch />{/snippet}
      {#if profile.name}
        <button class="greeting wraps" onclick={() => (sheet = 'rename')}>
          <Marked text={greeting(profile.name)}>
            {#snippet mark(name)}<b>{name}</b>{/snippet}
          </Marked>
        </button>
      {:else}
        <p class="greeting">{t('home-tagline')}</p>
      {/if}
    </Lamp>
    <TableList title={t('home-your-tables')} tables={profile.tables} />
    <div class="tiles">
      {#each catalog() as game, index (game.id)}
        <GameTile
          {game}
          wide={index === 0 || (index === catalog().length - 1 && index % 2 === 1)}
          chosen={game === chosen}
          onclick={() => (tonight.value = game.id)}
        />
      {/each}
    </div>
    <button class="aside" onclick={() => (sheet = 'help')}>
      {t('ui-how-to-play', { game: chosen.name })}
    </button>
    <HomeTeams />
  </div>
  <Dock>
    {#if chosen.modes}
      <Choice
        label={chosen.name}
        options={chosen.modes.map(({ id, label, hint }) => ({ value: id, label, hint }))}
        value={mode?.id ?? ''}
        onchange={(id: string) => (lastMode.value = id)}
      />
    {/if}
    <button class="button go" onclick={() => creating.run(create)}>{t('home-create')}</button>
    <button class="button" onclick={() => (sheet = 'join')}>{t('home-join-with-code')}</button>
  </Dock>
</Screen>

{#if sheet === 'rename'}
  <Sheet title={t('home-rename')} onclose={close}>
    <NameForm verb={t('home-rename-save')} then={close} />
  </Sheet>
{:else if sheet === 'name-to-create'}
  <Sheet title={t('home-who-hosts')} onclose={close}>
    <NameForm
      verb={chosen.asksAtCreate ? t('home-name-next') : t('home-name-create')}
      then={create}
    />
  </Sheet>
{:else if sheet === 'create' && Create}
  <Create
    label={mode?.label ?? chosen.name}
    settings={mode?.settings ?? {}}
    create={open}
    onclose={close}
  />
{:else if sheet === 'join'}
  <JoinWithCode onclose={close} />
{:else if sheet === 'help'}
  <HowToPlay game={chosen} onclose={close} />
{/if}

<style>
  .greeting {
    min-height: var(--tap);
    padding: 10px 0;
    text-align: center;
  }

  .greeting b {
    border-bottom: 2px dotted;
  }

  .tiles {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 14px;
    padding: 6px;
  }
</style>
