<!-- @component Writing a dilemma, or changing one. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { ListedDilemma, TeamPage } from '#generated/protocol';
  import { t } from '../../lib/messages.svelte';
  import { Submission } from '../../lib/notice.svelte';
  import { route } from '../../lib/route.svelte';
  import { inARow } from '../../lib/words';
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

  const examples = $derived([
    t('dilemma-form-example-tell'),
    t('dilemma-form-example-fix'),
    t('dilemma-form-example-hide'),
  ]);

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

  const withdraw: Question = $derived({
    title: isReady ? t('dilemma-withdraw-question') : t('dilemma-discard-question'),
    consequence: isReady ? t('dilemma-withdraw-consequence') : t('dilemma-discard-consequence'),
    verb: isReady ? t('dilemma-withdraw-confirm') : t('dilemma-discard-confirm'),
    proceed: () => void finish(() => api.withdraw(id, !isReady)),
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && keepDraft()} />

<Page
  title={stored ? t('dilemma-form-title-edit') : t('dilemma-form-title-new')}
  subtitle={team?.name}
  back={list}
>
  <div class="stack form">
    <TextField
      label={t('dilemma-form-situation')}
      limit={500}
      rows={5}
      example={t('dilemma-form-situation-example')}
      bind:value={form.situation}
    />
    <small>{t('dilemma-form-advice')}</small>
    {#each form.options as option, index (index)}
      <TextField
        label={t('dilemma-form-option', { number: index + 1 })}
        limit={100}
        example={examples[index]}
        bind:value={option.text}
      />
    {/each}
    {#if form.options.length < 4}
      <button class="aside" onclick={() => form.options.push(blankOption())}>
        {t('dilemma-form-add-option')}
      </button>
    {:else}
      <button
        class="aside"
        onclick={() => {
          form.options.pop();
          if (form.twist_favours === 4) form.twist_favours = null;
        }}
      >
        {t('dilemma-form-remove-option')}
      </button>
    {/if}
    <Extras bind:form />
  </div>
  {#if team && !stored?.model}
    <Choice
      label={t('dilemma-form-author')}
      options={[
        { value: false, label: t('dilemma-form-named'), hint: t('dilemma-form-named-hint') },
        {
          value: true,
          label: t('dilemma-form-unnamed'),
          hint: t('dilemma-form-unnamed-hint'),
        },
      ]}
      value={form.unnamed}
      onchange={(value: boolean) => (form.unnamed = value)}
    />
  {/if}
  <small class="centred">
    {inARow([
      team ? t('dilemma-form-seen-by') : t('dilemma-form-seen-by-personal'),
      !isReady && !isModels && t('dilemma-form-kept'),
    ])}
  </small>
  {#if stored}
    <button class="aside" onclick={() => (isAsking = true)}>{withdraw.verb}</button>
  {/if}

  {#snippet dock()}
    <div class="row">
      <button class="button grow" onclick={() => (isPreviewing = true)}>
        {t('dilemma-form-preview')}
      </button>
      <button class="button go grow" onclick={save}>
        {submission.busy
          ? t('dilemma-form-saving')
          : isReady
            ? t('dilemma-form-save')
            : isModels
              ? t('dilemma-form-approve')
              : t('dilemma-form-add')}
      </button>
    </div>
  {/snippet}
</Page>

{#if isPreviewing}
  {const author = $derived(form.unnamed ? null : profile.name)}
  <Sheet title={t('dilemma-preview-title')} onclose={() => (isPreviewing = false)}>
    <Sample {form} source={{ kind: 'own', author, model: stored?.model ?? null }} />
  </Sheet>
{/if}
{#if isAsking}<Confirm question={withdraw} onclose={() => (isAsking = false)} />{/if}

<style>
  .form {
    padding: 4px;
  }
</style>
