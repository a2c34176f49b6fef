<!-- @component Connecting and testing the model that drafts dilemmas. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ModelPage, ModelTest } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { number } from '../lib/words';
  import Choice from '../ui/Choice.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { operatorApi } from './api';

  const { onclose }: { onclose: () => void } = $props();

  const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

  const submission = new Submission();
  let page = $state.raw<ModelPage>();
  let [address, name, key, freely] = $state(['', '', '', false]);
  let result = $state.raw<ModelTest>();

  const isMoving = $derived(page?.model && address.trim() !== page.model.address);
  const isChanged = $derived(
    !page?.model ||
      isMoving ||
      name !== page.model.name ||
      key !== '' ||
      freely !== page.writes_freely,
  );

  function show(next: ModelPage): void {
    [page, key, freely] = [next, '', next.writes_freely];
    [address, name] = [next.model?.address ?? '', next.model?.name ?? ''];
  }

  const load = (): Promise<void> => submission.run(() => operatorApi.model().then(show));
  onMount(() => void load());

  async function connectAndTest(): Promise<void> {
    result = undefined;
    if (isChanged)
      show(
        await operatorApi.connectModel({
          address,
          name,
          writes_freely: freely,
          ...(key && { key }),
        }),
      );
    result = await operatorApi.testModel();
    page = await operatorApi.model();
  }

  async function disconnect(): Promise<void> {
    show(await operatorApi.disconnectModel());
    result = undefined;
  }
</script>

<Sheet title={t('operator-model')} typing={false} {onclose}>
  <p>{t('operator-model-about')}</p>
  {#if page}
    <fieldset class="stack" disabled={page.from_flags}>
      <label>
        {t('operator-model-address')}
        <input
          class="field prose"
          dir="ltr"
          type="url"
          autocapitalize="off"
          placeholder="http://localhost:11434/v1"
          bind:value={address}
        />
      </label>
      {#if isMoving}
        <small role="note" class="lit">{t('operator-model-moving')}</small>
      {/if}
      <label>
        {t('operator-model-name')}
        <input class="field prose" dir="ltr" autocapitalize="off" bind:value={name} />
      </label>
      <label>
        {t('operator-model-key')}
        <input
          class="field prose"
          dir="ltr"
          type="password"
          autocomplete="new-password"
          placeholder={page.has_key && !isMoving ? t('operator-model-key-saved') : ''}
          bind:value={key}
        />
      </label>
      <Choice
        label={t('operator-model-size')}
        options={[
          {
            value: false,
            label: t('operator-model-small'),
            hint: t('operator-model-small-hint'),
          },
          { value: true, label: t('operator-model-large'), hint: t('operator-model-large-hint') },
        ]}
        value={freely}
        onchange={page.from_flags ? undefined : (value: boolean) => (freely = value)}
      />
    </fieldset>
    {#if page.from_flags}<small>{t('operator-model-from-flags')}</small>{/if}
    {#if page.model}
      <small class="centred">
        {t('operator-model-usage', { count: page.requests, budget: page.budget })}
      </small>
      {#if !page.from_flags}
        <button class="aside" onclick={() => submission.run(disconnect)}>
          {t('operator-model-disconnect')}
        </button>
      {/if}
    {/if}
  {:else if !submission.busy}
    <button class="button" onclick={load}>{t('ui-try-again')}</button>
  {/if}
  {#snippet footer()}
    {#if result}
      <p class="centred lit" role="status" dir="auto">
        {result.trouble_kind
          ? t('model-trouble', { kind: result.trouble_kind })
          : t('operator-model-works', { seconds: number(result.seconds, TENTHS) })}
      </p>
    {/if}
    {#if page}
      <button class="button go" onclick={() => submission.run(connectAndTest)}>
        {submission.busy
          ? t('operator-model-waiting')
          : isChanged
            ? t('operator-model-connect')
            : t('operator-model-test')}
      </button>
    {/if}
  {/snippet}
</Sheet>

<style>
  fieldset {
    padding: 0;
    border: 0;
  }
</style>
