<!-- @component The dilemmas that a team has written, or that I have for solo play. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DilemmaForm, DilemmasPage, ListedDilemma, TeamPage } from '#generated/protocol';
  import type { Source } from '#generated/scenarios';
  import { label } from '../../games/scenarios/words';
  import { Submission } from '../../lib/notice.svelte';
  import { route } from '../../lib/route.svelte';
  import { DilemmasApi, newDilemmaId } from '../../net/dilemmas';
  import { Fetched } from '../../net/fetched.svelte';
  import { unsavedDilemmas } from '../../net/unsaved';
  import Confirm, { type Question } from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Page from '../../ui/Page.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Assistant from './Assistant.svelte';
  import Files from './Files.svelte';
  import Sample from './Sample.svelte';
  import { formOf } from './form';

  const { team, loaded }: { team: TeamPage | undefined; loaded: DilemmasPage } = $props();

  const [api, submission] = [new DilemmasApi(untrack(() => team?.id)), new Submission()];
  const home = $derived(team ? `/teams/${team.id}` : '/me');
  const typed = $derived(unsavedDilemmas.value[team?.id ?? 'me'] ?? {});
  let sheet = $state<'files' | 'assistant'>();
  let opened = $state.raw<ListedDilemma>();
  let question = $state.raw<Question>();

  const fresh = new Fetched<DilemmasPage>(
    () => {
      // A draft may still be on its way from the form.
      void typed;
      return api.list();
    },
    ({ writing }) => writing?.busy === true,
  );
  let page = $state.raw(untrack(() => loaded));
  $effect(() => void (fresh.value && (page = fresh.value)));

  const { scenarios, writing, filled_in } = $derived(page);
  const proposed = $derived(scenarios.filter((one) => one.awaits_approval));
  const drafts = $derived(
    Object.entries({
      ...Object.fromEntries(
        scenarios.filter((one) => one.draft && !one.awaits_approval).map((one) => [one.id, one]),
      ),
      ...Object.fromEntries(
        Object.entries(typed).filter(([id]) => !scenarios.some((one) => one.id === id)),
      ),
    }),
  );
  const ready = $derived(scenarios.filter(({ draft, played }) => !draft && !played));
  const played = $derived(scenarios.filter(({ draft, played }) => !draft && played));

  const sourceOf = ({ author, model }: ListedDilemma): Source => ({ kind: 'own', author, model });
  const edit = (id: string): void => route.go(`${home}/dilemmas/${id}`);

  const change = (request: () => Promise<unknown>): Promise<void> =>
    submission.run(async () => {
      try {
        await request();
        [page, opened] = [await api.list(), undefined];
      } finally {
        fresh.refresh();
      }
    });

  const approve = (one: ListedDilemma): Promise<void> =>
    change(() => api.save(one.id, { ...formOf(one), draft: false }));

  function withdraw({ id }: ListedDilemma): void {
    question = {
      title: 'Withdraw this dilemma?',
      consequence: 'No later game deals it. Games that have begun or finished keep it.',
      verb: 'Withdraw it',
      proceed: () => void change(() => api.withdraw(id, false)),
    };
  }

  function closeSheet(): void {
    sheet = undefined;
    fresh.refresh();
  }
</script>

{#snippet row(form: DilemmaForm, note: string, onclick: () => void)}
  <button class="item" {onclick}>
    <span class="grow">
      <b class="clipped" dir="auto">{form.title || form.situation || 'No situation yet'}</b>
      <small class="clipped">{note}</small>
    </span>
    <Icon name="next" size={16} />
  </button>
{/snippet}

{#snippet section(title: string, dilemmas: ListedDilemma[])}
  {#if dilemmas.length > 0}
    <h2>{title}</h2>
    <div class="well" role="group" aria-label={title}>
      {#each dilemmas as one (one.id)}
        {const note = $derived(
          one.id in typed ? 'Your changes are not saved' : label(sourceOf(one)),
        )}
        {@render row(one, note, () => (opened = one))}
      {/each}
    </div>
  {/if}
{/snippet}

<Page title={team ? 'Our dilemmas' : 'My dilemmas'} subtitle={team?.name} back={home}>
  <p class="centred">
    {team
      ? 'Write about your own world. These are dealt first in your team’s Quick Rounds, and to no other group.'
      : 'These are dealt first in your solo Quick Rounds, and to nobody else.'}
  </p>
  {@render section('Drafts from the model', proposed)}
  {#if writing?.busy}
    <small class="centred" role="status">The model is writing more. You need not wait here.</small>
  {:else if writing?.trouble}
    <div class="row" role="status">
      <small class="grow">{writing.trouble}</small>
      <button class="aside" onclick={() => change(api.askForDrafts)}>Try again</button>
    </div>
  {/if}
  {#if drafts.length > 0}
    <h2>My drafts</h2>
    <div class="well" role="group" aria-label="My drafts">
      {#each drafts as [id, form] (id)}
        {@render row(form, id in typed ? 'Kept in this tab only' : 'Only you see it', () =>
          edit(id),
        )}
      {/each}
    </div>
  {/if}
  {@render section('Ready to be dealt', ready)}
  <div class="well">
    <MenuItem
      icon={filled_in ? 'bulb' : 'lock'}
      label="Ask a chat assistant"
      hint={filled_in
        ? 'Copy a prompt, and paste the reply'
        : `It needs ${team ? 'the team’s profile' : 'your personal context'}`}
      onclick={() =>
        filled_in ? (sheet = 'assistant') : route.go(`${home}/${team ? 'profile' : 'context'}`)}
    />
    <MenuItem
      icon="download"
      label="Import and export"
      hint="A spreadsheet, or a pack"
      onclick={() => (sheet = 'files')}
    />
  </div>
  {@render section('Played', played)}
  {#snippet dock()}
    <button class="button go" onclick={() => edit(newDilemmaId())}>Write a dilemma</button>
  {/snippet}
</Page>

{#if opened}
  {const one = $derived(opened)}
  <Sheet title={one.awaits_approval ? 'A draft' : 'A dilemma'} onclose={() => (opened = undefined)}>
    <Sample form={one} source={sourceOf(one)} />
    {#snippet footer()}
      <div class="row">
        {#if one.awaits_approval}
          <button class="button grow" onclick={() => change(() => api.withdraw(one.id, true))}>
            Discard
          </button>
        {:else if one.may_withdraw}
          <button class="button grow" onclick={() => withdraw(one)}>Withdraw</button>
        {/if}
        {#if one.may_edit}<button class="button grow" onclick={() => edit(one.id)}>
            Edit
          </button>{/if}
        {#if one.awaits_approval}<button class="button go grow" onclick={() => approve(one)}>
            Approve
          </button>{/if}
      </div>
    {/snippet}
  </Sheet>
{/if}
{#if question}<Confirm {question} onclose={() => (question = undefined)} />{/if}
{#if sheet === 'files'}
  <Files {api} onclose={closeSheet} />
{:else if sheet === 'assistant'}
  <Assistant
    {api}
    context={team ? 'your team’s profile' : 'your personal context'}
    onclose={closeSheet}
  />
{/if}

<style>
  .item span {
    padding: 8px 0;
  }

  b {
    display: block;
  }

  .button.grow {
    padding: 0 4px;
  }

  .aside {
    flex: none;
  }
</style>
