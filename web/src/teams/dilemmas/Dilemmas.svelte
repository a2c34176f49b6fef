<!-- @component The dilemmas that a team has written, or that I have for solo play. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DilemmaForm, DilemmasPage, ListedDilemma, TeamPage } from '#generated/protocol';
  import type { Source } from '#generated/scenarios';
  import { label } from '../../games/scenarios/words';
  import { t } from '../../lib/messages.svelte';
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
      title: t('dilemma-withdraw-question'),
      consequence: t('dilemma-withdraw-consequence'),
      verb: t('dilemma-withdraw-confirm'),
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
      <b class="clipped"><bdi>{form.title || form.situation || t('dilemma-list-blank')}</bdi></b>
      <small class="wraps">{note}</small>
    </span>
    <Icon name="next" size={16} />
  </button>
{/snippet}

{#snippet section(title: string, dilemmas: ListedDilemma[])}
  {#if dilemmas.length > 0}
    <h2>{title}</h2>
    <div class="well" role="group" aria-label={title}>
      {#each dilemmas as one (one.id)}
        {const note = $derived(one.id in typed ? t('dilemma-list-unsaved') : label(sourceOf(one)))}
        {@render row(one, note, () => (opened = one))}
      {/each}
    </div>
  {/if}
{/snippet}

<Page
  title={team ? t('dilemma-list-title') : t('dilemma-list-title-personal')}
  subtitle={team?.name}
  back={home}
>
  <p class="centred">
    {team ? t('dilemma-list-about') : t('dilemma-list-about-personal')}
  </p>
  {@render section(t('dilemma-list-proposed'), proposed)}
  {#if writing?.busy}
    <small class="centred" role="status">{t('dilemma-list-writing')}</small>
  {:else if writing?.trouble_kind}
    <div class="row" role="status">
      <small class="grow">{t('model-trouble', { kind: writing.trouble_kind })}</small>
      <button class="aside" onclick={() => change(api.askForDrafts)}>
        {t('dilemma-list-retry')}
      </button>
    </div>
  {/if}
  {#if drafts.length > 0}
    <h2>{t('dilemma-list-drafts')}</h2>
    <div class="well" role="group" aria-label={t('dilemma-list-drafts')}>
      {#each drafts as [id, form] (id)}
        {@render row(form, id in typed ? t('dilemma-list-in-tab') : t('dilemma-list-private'), () =>
          edit(id),
        )}
      {/each}
    </div>
  {/if}
  {@render section(t('dilemma-list-ready'), ready)}
  <div class="well">
    <MenuItem
      icon={filled_in ? 'bulb' : 'lock'}
      label={t('dilemma-assistant')}
      hint={filled_in
        ? t('dilemma-assistant-hint')
        : team
          ? t('dilemma-assistant-locked')
          : t('dilemma-assistant-locked-personal')}
      onclick={() =>
        filled_in ? (sheet = 'assistant') : route.go(`${home}/${team ? 'profile' : 'context'}`)}
    />
    <MenuItem
      icon="download"
      label={t('dilemma-files')}
      hint={t('dilemma-files-hint')}
      onclick={() => (sheet = 'files')}
    />
  </div>
  {@render section(t('dilemma-list-played'), played)}
  {#snippet dock()}
    <button class="button go" onclick={() => edit(newDilemmaId())}>
      {t('dilemma-list-write')}
    </button>
  {/snippet}
</Page>

{#if opened}
  {const one = $derived(opened)}
  <Sheet
    title={one.awaits_approval ? t('dilemma-opened-draft') : t('dilemma-opened')}
    onclose={() => (opened = undefined)}
  >
    <Sample form={one} source={sourceOf(one)} />
    {#snippet footer()}
      <div class="row actions">
        {#if one.awaits_approval}
          <button class="button grow" onclick={() => change(() => api.withdraw(one.id, true))}>
            {t('dilemma-discard')}
          </button>
        {:else if one.may_withdraw}
          <button class="button grow" onclick={() => withdraw(one)}>{t('dilemma-withdraw')}</button>
        {/if}
        {#if one.may_edit}<button class="button grow" onclick={() => edit(one.id)}>
            {t('dilemma-edit')}
          </button>{/if}
        {#if one.awaits_approval}<button class="button go grow" onclick={() => approve(one)}>
            {t('dilemma-approve')}
          </button>{/if}
      </div>
    {/snippet}
  </Sheet>
{/if}
{#if question}<Confirm {question} onclose={() => (question = undefined)} />{/if}
{#if sheet === 'files'}
  <Files {api} onclose={closeSheet} />
{:else if sheet === 'assistant'}
  <Assistant {api} isForTeam={team !== undefined} onclose={closeSheet} />
{/if}

<style>
  .item span {
    padding: 8px 0;
  }

  b {
    display: block;
  }

  .actions {
    flex-wrap: wrap;
  }

  .button.grow {
    min-width: min-content;
    padding: 0 4px;
  }

  .aside {
    flex: none;
  }
</style>
