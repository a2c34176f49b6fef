<!-- @component Writing a dilemma, or changing one. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { ListedDilemma, TeamPage } from '#generated/protocol';
  import { Submission } from '../../lib/notice.svelte';
  import { route } from '../../lib/route.svelte';
  import { DilemmasApi } from '../../net/dilemmas';
  import { profile } from '../../net/profile.svelte';
  import { noteUnsaved, unsavedDilemmas } from '../../net/unsaved';
  import Choice from '../../ui/Choice.svelte';
  import Confirm, { type Question } from '../../ui/Confirm.svelte';
  import Page from '../../ui/Page.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Extras from './Extras.svelte';
  import Sample from './Sample.svelte';
  import TextField from './TextField.svelte';
  import { blankOption, formOf } from './form';

  interface Props {
    team: TeamPage | undefined;
    id: string;
    /** Unless it is new. */
    stored: ListedDilemma | undefined;
  }

  const props: Props = $props();
  // The last save is made as the page goes, when props can no longer be read.
  const { team, id, stored } = untrack(() => ({ ...props }));

  const PAUSE_MS = 3000;
  const EXAMPLES = ['Tell them now.', 'Fix it quietly overnight.', 'Say nothing.'];

  const [api, submission] = [new DilemmasApi(team?.id), new Submission()];
  const [holder, list] = team ? [team.id, `/teams/${team.id}/dilemmas`] : ['me', '/me/dilemmas'];
  const isReady = stored?.draft === false;
  const isModels = stored?.awaits_approval ?? false;

  let form = $state(formOf(untrack(() => unsavedDilemmas.value[holder]?.[id]) ?? stored));
  let isPreviewing = $state(false);
  let isAsking = $state(false);
  let lastSaved = JSON.stringify(formOf(stored));
  let isDone = false;
  let keeping: Promise<unknown> = Promise.resolve();

  $effect(() => {
    const typed = JSON.stringify(form) === lastSaved ? undefined : $state.snapshot(form);
    untrack(() => noteUnsaved(holder, id, typed));
    const pause = setTimeout(keepDraft, PAUSE_MS);
    return () => clearTimeout(pause);
  });

  /** A failure loses nothing, since the text stays in this tab and in the list. */
  function keepDraft(): void {
    const typed = unsavedDilemmas.value[holder]?.[id];
    if (isDone || isReady || isModels || submission.busy || !typed) return;
    keeping = keeping
      .then(() => api.save(id, { ...typed, draft: true }))
      .then(() => {
        lastSaved = JSON.stringify(typed);
        if (unsavedDilemmas.value[holder]?.[id] === typed) noteUnsaved(holder, id, undefined);
      })
      .catch(() => undefined);
  }

  onDestroy(keepDraft);

  const finish = (request: () => Promise<unknown>): Promise<void> =>
    submission.run(async () => {
      const { visit } = route;
      await keeping.then(request);
      isDone = true;
      noteUnsaved(holder, id, undefined);
      if (route.visit === visit) route.replace(list);
    });

  const save = (): Promise<void> => finish(() => api.save(id, { ...form, draft: false }));

  const withdraw: Question = {
    title: isReady ? 'Withdraw this dilemma?' : 'Discard this draft?',
    consequence: isReady
      ? 'No later game deals it. Games that have begun or finished keep it.'
      : 'It is deleted for good.',
    verb: isReady ? 'Withdraw it' : 'Discard it',
    proceed: () => void finish(() => api.withdraw(id, !isReady)),
  };
</script>

<svelte:document onvisibilitychange={() => document.hidden && keepDraft()} />

<Page title={stored ? 'Edit the dilemma' : 'Write a dilemma'} subtitle={team?.name} back={list}>
  <div class="stack form">
    <TextField
      label="The situation"
      limit={500}
      rows={5}
      example="The work is due in an hour, and you find a flaw that nobody would notice. What do you do?"
      bind:value={form.situation}
    />
    <small>A good one has no right answer: a decent person could pick any option.</small>
    {#each form.options as option, index (index)}
      <TextField
        label="Option {index + 1}"
        limit={100}
        example={EXAMPLES[index]}
        bind:value={option.text}
      />
    {/each}
    {#if form.options.length < 4}
      <button class="aside" onclick={() => form.options.push(blankOption())}>
        Add a fourth option
      </button>
    {:else}
      <button
        class="aside"
        onclick={() => {
          form.options.pop();
          if (form.twist_favours === 4) form.twist_favours = null;
        }}
      >
        Remove the fourth option
      </button>
    {/if}
    <Extras bind:form />
  </div>
  {#if team && !stored?.model}
    <Choice
      label="Author"
      options={[
        { value: false, label: 'My name', hint: 'Its card says that you wrote it.' },
        {
          value: true,
          label: 'Unnamed',
          hint: 'No player is told who wrote it, not even the owner.',
        },
      ]}
      value={form.unnamed}
      onchange={(value: boolean) => (form.unnamed = value)}
    />
  {/if}
  <small class="centred">
    {team
      ? 'Only your team sees it, and its guests as they play it.'
      : 'Only you see it, in solo games.'}
    {#if !isReady && !isModels}If you leave now, it is kept as your draft.{/if}
  </small>
  {#if stored}
    <button class="aside" onclick={() => (isAsking = true)}>{withdraw.verb}</button>
  {/if}

  {#snippet dock()}
    <div class="row">
      <button class="button grow" onclick={() => (isPreviewing = true)}>Preview</button>
      <button class="button go grow" onclick={save}>
        {submission.busy ? 'Saving…' : isReady ? 'Save' : isModels ? 'Approve' : 'Add it'}
      </button>
    </div>
  {/snippet}
</Page>

{#if isPreviewing}
  {const author = $derived(form.unnamed ? null : profile.name)}
  <Sheet title="Preview" onclose={() => (isPreviewing = false)}>
    <Sample {form} source={{ kind: 'own', author, model: stored?.model ?? null }} />
  </Sheet>
{/if}
{#if isAsking}<Confirm question={withdraw} onclose={() => (isAsking = false)} />{/if}

<style>
  .form {
    padding: 4px;
  }
</style>
