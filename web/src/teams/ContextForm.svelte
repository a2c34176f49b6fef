<!-- @component The one form for a team's profile and for a personal context. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ContextPage, TeamPage } from '#generated/protocol';
  import type { Line, Setting, Topic } from '#generated/scenarios';
  import { Submission, notice } from '../lib/notice.svelte';
  import { length } from '../lib/words';
  import { isolate } from '../lib/messages.svelte';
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
  const WORDS = [
    { name: 'group', label: 'Your group', example: 'the night shift' },
    { name: 'project', label: 'What you are working on', example: 'the new menu' },
    { name: 'audience', label: 'Who it is for', example: 'the regulars' },
    { name: 'milestone', label: 'Your next big day', example: 'the reopening' },
  ] as const;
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

  const mayEdit = $derived(!team || team.you === team.owner);
  const content = $derived(team ? '“For our team”' : '“For me”');
  const isSaved = $derived(JSON.stringify(draft) === JSON.stringify(page.context));
  const missing = $derived(ENOUGH - length(draft.description));

  const destination = $derived(
    page.model?.passes_to
      ? `${page.model.address}, and on to ${page.model.passes_to}`
      : page.model?.address,
  );

  $effect(() => {
    const unsaved = isSaved
      ? undefined
      : { version: page.version, context: $state.snapshot(draft) };
    untrack(() => (unsavedContexts.value = { ...unsavedContexts.value, [holder]: unsaved }));
  });

  function toggle(list: 'wanted' | 'avoided', topic: Topic): void {
    const wasOn = draft[list].includes(topic);
    if (!wasOn && draft[list].length === MAX_TOPICS)
      return notice.show(`You can pick up to ${MAX_TOPICS}.`);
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
  title={team ? 'Team profile' : 'Personal context'}
  subtitle={team?.name}
  back={team ? `/teams/${team.id}` : '/me'}
>
  <fieldset class="stack" disabled={!mayEdit}>
    <label>
      <span class="row">
        <b class="grow">Description</b><Counter text={draft.description} limit={2000} />
      </span>
      <small>Who you are, what you face, and where {team ? 'you disagree' : 'you are torn'}.</small>
      <textarea class="field prose" rows="6" dir="auto" bind:value={draft.description}></textarea>
    </label>
    <Chips
      label="Setting"
      all={SETTINGS}
      chosen={[draft.setting]}
      ontoggle={(setting) => (draft.setting = draft.setting === setting ? null : setting)}
    />
    {#if draft.setting === 'work'}
      <Chips
        label="Line of work"
        hint="Any that fit"
        all={LINES}
        chosen={draft.lines}
        ontoggle={(line) =>
          (draft.lines = LINES.filter((one) => draft.lines.includes(one) !== (one === line)))}
      />
    {/if}
    <Chips
      label="Topics wanted"
      hint="Up to {MAX_TOPICS}"
      all={TOPICS}
      chosen={draft.wanted}
      ontoggle={(topic) => toggle('wanted', topic)}
    />
    <Chips
      label="Topics to avoid"
      hint="Up to {MAX_TOPICS}"
      all={TOPICS}
      chosen={draft.avoided}
      ontoggle={(topic) => toggle('avoided', topic)}
    />
    <div>
      <b>{team ? 'Our' : 'My'} words</b><small>
        Optional. Scenarios from your own setting use them.
      </small>
    </div>
    {#each WORDS as { name, label, example } (name)}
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
      <Choice
        label="Use the model"
        options={[
          {
            value: false,
            label: 'Off',
            hint: `If on, this text is sent to ${destination} (${page.model.name}).`,
          },
          {
            value: true,
            label: 'On',
            hint: `This text is sent to ${destination} (${page.model.name}), which writes drafts from it for you to approve.`,
          },
        ]}
        value={draft.use_model}
        onchange={mayEdit ? (value: boolean) => (draft.use_model = value) : undefined}
      />
    {/if}
  </fieldset>
  <small class="wraps">
    {team
      ? 'Members see this. Guests do not, but scenarios can echo it.'
      : 'No other player sees this.'}
    Whoever runs this server can read what is stored.
    {page.model && draft.use_model
      ? 'A model will receive it, but never your names, choices or chat. A new description, or a change to what you avoid, replaces its unapproved drafts.'
      : 'No model will receive it.'}
  </small>

  {#snippet dock()}
    {#if !mayEdit}
      <p class="centred wraps">
        Only the owner, {isolate(team?.members.find(({ key }) => key === team.owner)?.name ?? '')},
        can edit this.
      </p>
    {:else if isOutdated}
      <button class="button" onclick={() => submission.run(() => newest().then(show))}>
        Drop mine and show the newer one
      </button>
      <button class="button danger" onclick={() => submission.run(replaceNewer)}>
        Replace it with mine
      </button>
    {:else}
      <small class="centred" role="status">
        {#if missing > 0}
          {missing} more characters{draft.setting ? '' : ' and a setting'} will unlock {content}.
        {:else if !draft.setting}
          A setting will unlock {content}.
        {:else}
          {isSaved ? `${content} is unlocked.` : 'Not saved yet.'}
        {/if}
      </small>
      <button
        class="button go"
        disabled={isSaved}
        onclick={() => submission.run(() => save(page.version))}
      >
        {isSaved && page.version > 0 ? 'Saved' : 'Save'}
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
