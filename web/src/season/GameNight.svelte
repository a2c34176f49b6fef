<!-- @component The next game night: when it is, its calendar file, and for the owner setting it. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { nightOn } from '../lib/dates';
  import { t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  const repeats = $derived([
    { value: false, label: t('season-night-once') },
    { value: true, label: t('season-night-weekly') },
  ]);
  const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

  let draft = $state<{ at: string; weekly: boolean }>();

  /** As a date field holds it, by this device's clock. */
  const asTyped = (date: Date): string =>
    new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

  function edit(): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is changed once, and nothing shows it.
    const nextWeek = new Date(Date.now() + WEEK_MS).setHours(19, 30);
    const at = asTyped(new Date(info.night ? info.night.at * 1000 : nextWeek));
    draft = { at, weekly: info.night?.weekly ?? true };
  }

  function save(wanted: typeof draft): void {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const night = wanted ? { ...wanted, zone } : null;
    table.send({ type: 'set_night', night }, (fate) => fate === 'done' && (draft = undefined));
  }
</script>

<section class="well" aria-label={t('season-night')}>
  {#if draft}
    <form class="stack" onsubmit={(event) => (event.preventDefault(), save(draft))}>
      <label>
        {t('season-night-next')}
        <input class="field prose" type="datetime-local" required bind:value={draft.at} />
      </label>
      <Choice
        label={t('season-night-repeat')}
        options={repeats}
        value={draft.weekly}
        onchange={(weekly: boolean) => draft && (draft.weekly = weekly)}
      />
      <button class="button go">{t('season-night-save')}</button>
      {#if info.night}
        <button class="button" type="button" onclick={() => save(undefined)}>
          {t('season-night-cancel')}
        </button>
      {/if}
    </form>
  {:else if info.night}
    {#if table.isOwner}
      <MenuItem
        icon="calendar"
        label={t('season-night-next')}
        hint={nightOn(info.night)}
        onclick={edit}
      />
    {:else}
      <p class="item">
        <Icon name="calendar" /><span>
          <b>{t('season-night-next')}</b><small>{nightOn(info.night)}</small>
        </span>
      </p>
    {/if}
    <a class="item" href="/api/tables/{info.code}/night.ics" download>
      <Icon name="download" /><b>{t('season-night-calendar')}</b>
    </a>
  {:else if table.isOwner}
    <MenuItem icon="calendar" label={t('season-night-plan')} onclick={edit} />
  {:else}
    <p class="item"><Icon name="calendar" />{t('season-night-none')}</p>
  {/if}
</section>

<style>
  form {
    --button-height: 48px;
    padding: 12px 0;
  }
</style>
