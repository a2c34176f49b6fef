<!-- @component The one form for a team's profile and for a personal context. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ContextPage, TeamPage } from '#generated/protocol';
  import type { Line, Setting, Topic } from '#generated/scenarios';
  import { t } from '../lib/messages.svelte';
  import { Submission, notice } from '../lib/notice.svelte';
  import { inARow, length } from '../lib/words';
  import { Refused } from '../net/refusals';
  import { teamsApi } from '../net/teams';
  import { unsavedContexts } from '../net/unsaved';
  import Choice from '../ui/Choice.svelte';
  import Counter from '../ui/Counter.svelte';
  import Page from '../ui/Page.svelte';
  import Chips from './Chips.svelte';

  const { team, loaded }: { team?: TeamPage; loaded: ContextPage } = $props();

  const SETTINGS: Setting[] = ['work', 'volunteering', 'study', 'friends', 'family'];
  const LINES: Line[] = [
    'remote',
    'software',
    'hospitals',
    'schools',
    'shops',
    'trades',
    'charities',
  ];
  const TOPICS: Topic[] = [
    'deadlines',
    'money',
    'quality',
    'conflict',
    'credit',
    'hiring',
    'customers',
    'change',
    'secrets',
    'health',
    'loss',
  ];
  const [MAX_TOPICS, ENOUGH] = [5, 80];

  const submission = new Submission();
  const holder = untrack(() => team?.id ?? 'me');
  const kept = untrack(() =>
    team && team.you !== team.owner ? undefined : unsavedContexts.value[holder],
  );
  // A kept draft names the version that it began from, so that it replaces no newer one unasked.
  let page = $state.raw(untrack(() => ({ ...loaded, version: kept?.version ?? loaded.version })));
  let draft = $state(untrack(() => structuredClone({ ...loaded.context, ...kept?.context })));
  let isOutdated = $state(false);

  const words = $derived([
    { name: 'group', label: t('team-form-group'), example: t('team-form-group-example') },
    { name: 'project', label: t('team-form-project'), example: t('team-form-project-example') },
    { name: 'audience', label: t('team-form-audience'), example: t('team-form-audience-example') },
    {
      name: 'milestone',
      label: t('team-form-milestone'),
      example: t('team-form-milestone-example'),
    },
  ] as const);
  const mayEdit = $derived(!team || team.you === team.owner);
  const content = $derived(team ? t('team-form-content') : t('team-form-content-personal'));
  const isSaved = $derived(JSON.stringify(draft) === JSON.stringify(page.context));
  const missing = $derived(ENOUGH - length(draft.description));

  $effect(() => {
    const unsaved = isSaved
      ? undefined
      : { version: page.version, context: $state.snapshot(draft) };
    untrack(() => (unsavedContexts.value = { ...unsavedContexts.value, [holder]: unsaved }));
  });

  const topicName = (topic: Topic): string => t('team-form-topic-name', { topic });

  function toggle(list: 'wanted' | 'avoided', topic: Topic): void {
    const wasOn = draft[list].includes(topic);
    if (!wasOn && draft[list].length === MAX_TOPICS)
      return notice.show(t('team-form-too-many-topics', { count: MAX_TOPICS }));
    draft.wanted = draft.wanted.filter((other) => other !== topic);
    draft.avoided = draft.avoided.filter((other) => other !== topic);
    if (!wasOn) draft[list].push(topic);
  }

  function show(current: ContextPage): void {
    [page, draft, isOutdated] = [current, structuredClone(current.context), false];
  }

  async function save(version: number): Promise<void> {
    const sent = JSON.stringify(draft);
    try {
      const saved = await teamsApi.saveContext(team?.id, {
        version,
        context: draft,
        ...(page.model && { model_address: page.model.address }),
      });
      // They may have typed on while it was being saved.
      if (JSON.stringify(draft) === sent) show(saved);
      else [page, isOutdated] = [saved, false];
    } catch (error) {
      isOutdated ||= error instanceof Refused && error.code === 'newer_version';
      throw error;
    }
  }

  async function replaceNewer(): Promise<void> {
    const current = await newest();
    // The newer version may be the one that withdrew consent, when the model got a new address.
    if (current.model?.address !== page.model?.address) draft.use_model = false;
    page = { ...page, model: current.model };
    await save(current.version);
  }

  const newest = (): Promise<ContextPage> => teamsApi.context(team?.id);
</script>

<Page
  title={team ? t('team-form-title') : t('team-form-title-personal')}
  subtitle={team?.name}
  back={team ? `/teams/${team.id}` : '/me'}
>
  <fieldset class="stack" disabled={!mayEdit}>
    <label>
      <span class="row">
        <b class="grow">{t('team-form-description')}</b><Counter
          text={draft.description}
          limit={2000}
        />
      </span>
      <small>
        {team ? t('team-form-description-hint') : t('team-form-description-hint-personal')}
      </small>
      <textarea class="field prose" rows="6" dir="auto" bind:value={draft.description}></textarea>
    </label>
    <Chips
      label={t('team-form-setting')}
      all={SETTINGS}
      nameOf={(setting) => t('team-form-setting-name', { setting })}
      chosen={[draft.setting]}
      ontoggle={(setting) => (draft.setting = draft.setting === setting ? null : setting)}
    />
    {#if draft.setting === 'work'}
      <Chips
        label={t('team-form-line')}
        hint={t('team-form-line-hint')}
        all={LINES}
        nameOf={(line) => t('team-form-line-name', { line })}
        chosen={draft.lines}
        ontoggle={(line) =>
          (draft.lines = LINES.filter((one) => draft.lines.includes(one) !== (one === line)))}
      />
    {/if}
    <Chips
      label={t('team-form-wanted')}
      hint={t('team-form-topics-hint', { count: MAX_TOPICS })}
      all={TOPICS}
      nameOf={topicName}
      chosen={draft.wanted}
      ontoggle={(topic) => toggle('wanted', topic)}
    />
    <Chips
      label={t('team-form-avoided')}
      hint={t('team-form-topics-hint', { count: MAX_TOPICS })}
      all={TOPICS}
      nameOf={topicName}
      chosen={draft.avoided}
      ontoggle={(topic) => toggle('avoided', topic)}
    />
    <div>
      <b>{team ? t('team-form-words') : t('team-form-words-personal')}</b><small>
        {t('team-form-words-hint')}
      </small>
    </div>
    {#each words as { name, label, example } (name)}
      <label>
        <span class="row">
          <span class="grow">{label}</span><Counter text={draft.words[name] ?? ''} limit={40} />
        </span>
        <input
          class="field prose"
          dir="auto"
          placeholder={example}
          bind:value={draft.words[name]}
        />
      </label>
    {/each}
    {#if page.model}
      {const { address, name: model, passes_to } = $derived(page.model)}
      {const destination = $derived({
        address,
        model,
        relays: Boolean(passes_to),
        onward: passes_to ?? '',
      })}
      <Choice
        label={t('team-form-model')}
        options={[
          {
            value: false,
            label: t('team-form-model-off'),
            hint: t('team-form-model-off-hint', destination),
          },
          {
            value: true,
            label: t('team-form-model-on'),
            hint: t('team-form-model-on-hint', destination),
          },
        ]}
        value={draft.use_model}
        onchange={mayEdit ? (value: boolean) => (draft.use_model = value) : undefined}
      />
    {/if}
  </fieldset>
  <small class="wraps">
    {inARow([
      team ? t('team-form-seen-by') : t('team-form-seen-by-personal'),
      t('team-form-stored'),
      page.model && draft.use_model ? t('team-form-sent') : t('team-form-not-sent'),
    ])}
  </small>

  {#snippet dock()}
    {#if !mayEdit}
      {const owner = $derived(team?.members.find(({ key }) => key === team.owner))}
      <p class="centred wraps">{t('team-form-read-only', { name: owner?.name ?? '' })}</p>
    {:else if isOutdated}
      <button class="button" onclick={() => submission.run(() => newest().then(show))}>
        {t('team-form-take-newer')}
      </button>
      <button class="button danger" onclick={() => submission.run(replaceNewer)}>
        {t('team-form-replace-newer')}
      </button>
    {:else}
      <small class="centred" role="status">
        {#if missing > 0 && draft.setting}
          {t('team-form-needs-text', { count: missing, content })}
        {:else if missing > 0}
          {t('team-form-needs-both', { count: missing, content })}
        {:else if !draft.setting}
          {t('team-form-needs-setting', { content })}
        {:else}
          {isSaved ? t('team-form-unlocked', { content }) : t('team-form-unsaved')}
        {/if}
      </small>
      <button
        class="button go"
        disabled={isSaved}
        onclick={() => submission.run(() => save(page.version))}
      >
        {isSaved && page.version > 0 ? t('team-form-saved') : t('team-form-save')}
      </button>
    {/if}
  {/snippet}
</Page>

<style>
  fieldset {
    gap: 16px;
    padding: 4px;
    border: 0;
  }

  textarea {
    padding-block: 12px;
    resize: vertical;
  }
</style>
