<!-- @component Connecting and testing the model that drafts dilemmas. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ModelPage, ModelTest } from '#generated/protocol';
  import { Submission } from '../lib/notice.svelte';
  import Choice from '../ui/Choice.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { operatorApi } from './api';

  const { onclose }: { onclose: () => void } = $props();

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

<Sheet title="A model for Scenarios" typing={false} {onclose}>
  <p>
    It drafts dilemmas for the teams that switch it on. Any OpenAI-compatible server will do, such
    as Ollama or llama.cpp.
  </p>
  {#if page}
    <fieldset class="stack" disabled={page.from_flags}>
      <label>
        Address
        <input
          class="field prose"
          type="url"
          autocapitalize="off"
          placeholder="http://localhost:11434/v1"
          bind:value={address}
        />
      </label>
      {#if isMoving}
        <small role="note" class="lit">
          A new address clears the key, and everyone must agree again before anything is sent.
        </small>
      {/if}
      <label>
        Model’s name <input class="field prose" autocapitalize="off" bind:value={name} />
      </label>
      <label>
        Key, if it needs one
        <input
          class="field prose"
          type="password"
          autocomplete="new-password"
          placeholder={page.has_key && !isMoving ? 'Saved, and never shown' : ''}
          bind:value={key}
        />
      </label>
      <Choice
        label="Its size"
        options={[
          {
            value: false,
            label: 'Small',
            hint: 'It fills in Parlor’s outlines. A laptop can run one.',
          },
          { value: true, label: 'Large', hint: 'It writes whole dilemmas.' },
        ]}
        value={freely}
        onchange={page.from_flags ? undefined : (value: boolean) => (freely = value)}
      />
    </fieldset>
    {#if page.from_flags}<small>
        It was set by --model-url when Parlor started, so change it there.
      </small>{/if}
    {#if page.model}
      <small class="centred">
        {page.requests} of {page.budget} requests were used in the last 24 hours.
      </small>
      {#if !page.from_flags}
        <button class="aside" onclick={() => submission.run(disconnect)}>
          Disconnect it, and forget the key
        </button>
      {/if}
    {/if}
  {:else if !submission.busy}
    <button class="button" onclick={load}>Try again</button>
  {/if}
  {#snippet footer()}
    {#if result}
      <p class="centred lit" role="status">
        {result.trouble ?? `It works, and answered in ${result.seconds.toFixed(1)} s.`}
      </p>
    {/if}
    {#if page}
      <button class="button go" onclick={() => submission.run(connectAndTest)}>
        {submission.busy ? 'Waiting for the model…' : isChanged ? 'Connect and test' : 'Test it'}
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
