<!-- @component Everyone who has played here, and what the operator can do for one who is locked out. -->
<script lang="ts">
  import type { People, Person } from '#generated/protocol';
  import { isolate, t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { briefList } from '../lib/words';
  import { when } from '../lib/dates';
  import { Fetched } from '../net/fetched.svelte';
  import { profile } from '../net/profile.svelte';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { operatorApi } from './api';

  /** What limits a link that is made now. */
  const { caveat }: { caveat: string } = $props();

  /** A family, so that what follows stays in reach. */
  const SHOWN_AT_FIRST = 6;

  const submission = new Submission();
  let wanted = $state('');
  const found = new Fetched<People>(() => operatorApi.people(wanted));
  const people = $derived(found.value?.people ?? []);
  let showsAll = $state(false);
  let chosen = $state.raw<Person>();
  let secret = $state('');
  let question = $state.raw<Question>();

  function close(): void {
    [chosen, secret, question] = [undefined, '', undefined];
  }

  function describe({ tables, owned, teams, seen_at }: Person): string {
    const held = [t('operator-person-tables', { count: tables })];
    if (owned > 0) held.push(t('operator-person-owns', { count: owned }));
    if (teams > 0) held.push(t('operator-person-teams', { count: teams }));
    return `${briefList(held)} · ${t('operator-person-seen', { when: when(seen_at) })}`;
  }

  const withLink = (person: Person, use: (secret: string) => void): Promise<void> =>
    submission.run(async () => {
      const made = await operatorApi.linkFor(person.id);
      // On a slow link, someone else's sheet may be open by now.
      if (chosen === person) use(made.secret);
    });

  function askToErase({ id, name }: Person): void {
    question = {
      title: t('operator-erase-question', { name }),
      consequence: t('operator-erase-effect'),
      verb: t('operator-erase-confirm'),
      proceed: () => void submission.run(() => operatorApi.erase(id).then(() => found.refresh())),
    };
  }
</script>

<h2>
  {profile.name === null && people.length > 0 ? t('operator-people-which') : t('operator-people')}
</h2>
{#if showsAll}
  <label>
    {t('operator-people-find')} <input class="field prose" dir="auto" bind:value={wanted} />
  </label>
{/if}
{#if found.failure}
  <p role="alert">{found.failure}</p>
  <button class="button" onclick={() => found.refresh()}>{t('ui-try-again')}</button>
{:else if found.value}
  <section class="well" aria-label={t('operator-people')}>
    {#each showsAll ? people : people.slice(0, SHOWN_AT_FIRST) as person (person.id)}
      <MenuItem
        icon="people"
        label={person.you ? t('operator-person-you', { name: person.name }) : person.name}
        hint={describe(person)}
        onclick={() => (chosen = person)}
      />
    {:else}
      <p class="item">{wanted ? t('operator-people-no-match') : t('operator-people-none')}</p>
    {/each}
  </section>
  {#if !showsAll && people.length > SHOWN_AT_FIRST}
    <button class="aside" onclick={() => (showsAll = true)}>
      {t('operator-people-show-more')}
    </button>
  {:else if found.value.more}
    <small class="centred">{t('operator-people-more')}</small>
  {/if}
{/if}

{#if question}
  <Confirm {question} onclose={close} />
{:else if chosen}
  {const person = $derived(chosen)}
  <Sheet title={isolate(person.name)} onclose={close}>
    {#if secret}
      <ShareLink
        path="/carry/{secret}"
        greeting={t('operator-sign-in-greeting')}
        label={t('operator-sign-in-link')}
      >
        <h3>{t('operator-sign-in-send')}</h3>
        <small>{t('operator-sign-in-lasts')}</small>
      </ShareLink>
      {#if caveat}<small>{caveat}</small>{/if}
    {:else}
      <small>
        {describe(person)} · {t('operator-person-since', { when: when(person.created_at) })}
      </small>
      <div class="well">
        {#if !person.you}
          <MenuItem
            icon="tick"
            label={t('operator-person-me')}
            onclick={() => withLink(person, (made) => route.go(`/carry/${made}`))}
          />
        {/if}
        <MenuItem
          icon="share"
          label={t('operator-sign-in-make')}
          hint={t('operator-sign-in-hint')}
          onclick={() => withLink(person, (made) => (secret = made))}
        />
        <MenuItem icon="warn" label={t('operator-erase')} onclick={() => askToErase(person)} />
      </div>
    {/if}
  </Sheet>
{/if}

<style>
  h2 {
    padding: 8px 4px 0;
    font-size: 1.125rem;
  }
</style>
