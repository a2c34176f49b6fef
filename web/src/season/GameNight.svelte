<!-- @component The next game night: when it is, its calendar file, and for the owner setting it. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { nightOn } from '../lib/dates';
  import type { LiveTable } from '../net/table.svelte';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  const REPEATS = [
    { value: false, label: 'Once' },
    { value: true, label: 'Every week' },
  ];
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

<section class="well" aria-label="Game night">
  {#if draft}
    <form class="stack" onsubmit={(event) => (event.preventDefault(), save(draft))}>
      <label>
        Next game night
        <input class="field prose" type="datetime-local" required bind:value={draft.at} />
      </label>
      <Choice
        label="Repeat"
        options={REPEATS}
        value={draft.weekly}
        onchange={(weekly: boolean) => draft && (draft.weekly = weekly)}
      />
      <button class="button go">Set the night</button>
      {#if info.night}
        <button class="button" type="button" onclick={() => save(undefined)}>Call it off</button>
      {/if}
    </form>
  {:else if info.night}
    {#if table.isOwner}
      <MenuItem icon="calendar" label="Next game night" hint={nightOn(info.night)} onclick={edit} />
    {:else}
      <p class="item">
        <Icon name="calendar" /><span>
          <b>Next game night</b><small>{nightOn(info.night)}</small>
        </span>
      </p>
    {/if}
    <a class="item" href="/api/tables/{info.code}/night.ics" download>
      <Icon name="download" /><b>Add it to my calendar</b>
    </a>
  {:else if table.isOwner}
    <MenuItem icon="calendar" label="Set the next game night" onclick={edit} />
  {:else}
    <p class="item"><Icon name="calendar" />No game night is set.</p>
  {/if}
</section>

<style>
  form {
    --button-height: 48px;
    padding: 12px 0;
  }
</style>
