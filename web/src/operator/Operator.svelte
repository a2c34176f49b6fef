<!-- @component The page of whoever runs this Parlor. -->
<script lang="ts">
  import type { OperatorPage } from '#generated/protocol';
  import DeadEnd from '../home/DeadEnd.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { count } from '../lib/words';
  import { refusal } from '../net/refusals';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Page from '../ui/Page.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { operatorApi } from './api';
  import { linkLastSeen } from './link';
  import ModelSheet from './ModelSheet.svelte';
  import People from './People.svelte';
  import Sharing from './Sharing.svelte';

  const { loaded }: { loaded: OperatorPage } = $props();

  const POLL_MS = 1500;
  const STOPPED = refusal('stopped', 'Parlor has stopped. Every game is saved for next time.');

  const submission = new Submission();
  let page = $derived(loaded);
  let welcome = $state('');
  let question = $state.raw<Question>();
  let isOnModel = $state(false);
  let isAnswering = $state(true);
  let hasStopped = $state(false);
  /** An answer that was on its way must not undo a later one. */
  let asked = 0;

  async function show(answer: Promise<OperatorPage>): Promise<void> {
    const number = ++asked;
    const next = await answer;
    if (number === asked) [page, isAnswering] = [next, true];
  }

  $effect(() => {
    let isWaiting = false;
    const polling = setInterval(() => {
      if (isWaiting || submission.busy || hasStopped || document.hidden) return;
      isWaiting = true;
      void show(operatorApi.page())
        .catch(() => (isAnswering = false))
        .finally(() => (isWaiting = false));
    }, POLL_MS);
    return () => clearInterval(polling);
  });

  const caveat = $derived.by(() => {
    if (!page.sharing) return '';
    if (page.sharing.state !== 'open')
      return 'It opens only on your own network. For someone far away, share Parlor first.';
    return page.sharing.carrier === 'cloudflare' ? 'Its address ends when this sharing does.' : '';
  });

  $effect(() => {
    if (page.sharing?.state === 'open') linkLastSeen.value = page.sharing.origin;
    if (page.sharing?.state === 'off') linkLastSeen.value = '';
  });

  const change = (request: () => Promise<OperatorPage>): void =>
    void submission.run(() => show(request()));

  const makeWelcome = (): Promise<void> =>
    submission.run(async () => void (welcome = (await operatorApi.welcome()).secret));

  const stop: Question = {
    title: 'Stop Parlor?',
    consequence: 'Everyone is disconnected, and sharing ends. Every game is saved.',
    verb: 'Stop it',
    proceed: () =>
      void submission.run(() => operatorApi.stop().then(() => void (hasStopped = true))),
  };
</script>

{#if hasStopped}
  <DeadEnd reason={STOPPED} />
{:else}
  <Page title="Your Parlor" subtitle="Only you see this page" back="/">
    {#if !isAnswering}
      <p class="lit centred" role="alert">Parlor is not answering, so this may be out of date.</p>
    {/if}
    {#if page.sharing}
      <Sharing sharing={page.sharing} share={(wanted) => change(() => operatorApi.share(wanted))} />
    {/if}
    <People {caveat} />
    <h2>Who may start a table</h2>
    {#if page.open}
      <p>Anyone who can reach this Parlor, since it was started with --open.</p>
    {:else}
      <p>
        You, and anyone who has joined a table or team here{page.sharing
          ? ' or is on your own network'
          : ''}. Others need a welcome link.
      </p>
      <div class="well">
        <MenuItem icon="plus" label="Make a welcome link" onclick={makeWelcome} />
        {#if page.welcomes > 0}
          <MenuItem
            icon="close"
            label="Withdraw {count(page.welcomes, 'welcome link')}"
            hint="Those who have used one stay welcome"
            onclick={() => change(operatorApi.withdrawWelcomes)}
          />
        {/if}
      </div>
    {/if}
    <div class="well">
      <MenuItem
        icon="bulb"
        label="A model for Scenarios"
        hint="Optional. It drafts dilemmas for teams"
        onclick={() => (isOnModel = true)}
      />
      {#if page.browsers > 1}
        <MenuItem
          icon="lock"
          label="Shut {count(page.browsers - 1, 'other browser')} out of this page"
          onclick={() => change(operatorApi.signOutOthers)}
        />
      {/if}
      {#if page.can_stop}
        <MenuItem icon="leave" label="Stop Parlor" onclick={() => (question = stop)} />
      {/if}
    </div>
  </Page>
{/if}

{#if welcome}
  <Sheet title="A welcome link" onclose={() => (welcome = '')}>
    <ShareLink
      path="/welcome/{welcome}"
      greeting="You can host games on my Parlor:"
      label="Welcome link"
    >
      <h3>Send it to people you trust</h3>
      <small>It works for 30 days, for anyone who has it.</small>
    </ShareLink>
    {#if caveat}<small>{caveat}</small>{/if}
  </Sheet>
{/if}
{#if isOnModel}<ModelSheet onclose={() => (isOnModel = false)} />{/if}
{#if question}<Confirm {question} onclose={() => (question = undefined)} />{/if}
