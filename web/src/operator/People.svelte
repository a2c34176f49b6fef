<!-- @component Everyone who has played here, and what the operator can do for one who is locked out. -->
<script lang="ts">
  import type { People, Person } from '#generated/protocol';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { count } from '../lib/words';
  import { when } from '../lib/dates';
  import { isolate } from '../lib/messages.svelte';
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
    const places = tables > 0 ? count(tables, 'table') : 'No tables';
    const held = [places, owned > 0 && `owns ${owned}`, teams > 0 && count(teams, 'team')];
    return `${held.filter(Boolean).join(', ')} · seen ${when(seen_at)}`;
  }

  const withLink = (person: Person, use: (secret: string) => void): Promise<void> =>
    submission.run(async () => {
      const made = await operatorApi.linkFor(person.id);
      // On a slow link, someone else's sheet may be open by now.
      if (chosen === person) use(made.secret);
    });

  function askToErase({ id, name }: Person): void {
    question = {
      title: `Erase ${isolate(name)}?`,
      consequence:
        'Their name, results, history, Journey and private context are deleted for good. Their tables and teams pass to someone else, or end if nobody else is in them.',
      verb: 'Erase them',
      proceed: () => void submission.run(() => operatorApi.erase(id).then(() => found.refresh())),
    };
  }
</script>

<h2>{profile.name === null && people.length > 0 ? 'Is one of these you?' : 'People'}</h2>
{#if showsAll}
  <label>Find a name <input class="field prose" dir="auto" bind:value={wanted} /></label>
{/if}
{#if found.failure}
  <p role="alert">{found.failure}</p>
  <button class="button" onclick={() => found.refresh()}>Try again</button>
{:else if found.value}
  <section class="well" aria-label="People">
    {#each showsAll ? people : people.slice(0, SHOWN_AT_FIRST) as person (person.id)}
      <MenuItem
        icon="people"
        label={person.you ? `${isolate(person.name)} (you)` : person.name}
        hint={describe(person)}
        onclick={() => (chosen = person)}
      />
    {:else}
      <p class="item">{wanted ? 'Nobody has that name.' : 'Nobody has played here yet.'}</p>
    {/each}
  </section>
  {#if !showsAll && people.length > SHOWN_AT_FIRST}
    <button class="aside" onclick={() => (showsAll = true)}>Show more, or find a name</button>
  {:else if found.value.more}
    <small class="centred">There are more. Type part of a name.</small>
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
        greeting="This signs you in to Parlor:"
        label="Sign-in link"
      >
        <h3>Send it to them alone</h3>
        <small>It works once, for a day. Whoever opens it becomes them.</small>
      </ShareLink>
      {#if caveat}<small>{caveat}</small>{/if}
    {:else}
      <small>{describe(person)} · here since {when(person.created_at)}</small>
      <div class="well">
        {#if !person.you}
          <MenuItem
            icon="tick"
            label="This is me"
            onclick={() => withLink(person, (made) => route.go(`/carry/${made}`))}
          />
        {/if}
        <MenuItem
          icon="share"
          label="Make a sign-in link"
          hint="It brings back all that is theirs"
          onclick={() => withLink(person, (made) => (secret = made))}
        />
        <MenuItem icon="warn" label="Erase this profile" onclick={() => askToErase(person)} />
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
