<!-- @component The page of whoever runs this Parlor. -->
<script lang="ts">
  import type { OperatorPage } from '#generated/protocol';
  import DeadEnd from '../home/DeadEnd.svelte';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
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
  const STOPPED = refusal('stopped', () => t('operator-stopped'));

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
    if (page.sharing.state !== 'open') return t('operator-link-local');
    return page.sharing.carrier === 'cloudflare' ? t('operator-link-temporary') : '';
  });

  $effect(() => {
    if (page.sharing?.state === 'open') linkLastSeen.value = page.sharing.origin;
    if (page.sharing?.state === 'off') linkLastSeen.value = '';
  });

  const change = (request: () => Promise<OperatorPage>): void =>
    void submission.run(() => show(request()));

  const makeWelcome = (): Promise<void> =>
    submission.run(async () => void (welcome = (await operatorApi.welcome()).secret));

  function askToStop(): void {
    question = {
      title: t('operator-stop-question'),
      consequence: t('operator-stop-effect'),
      verb: t('operator-stop-confirm'),
      proceed: () =>
        void submission.run(() => operatorApi.stop().then(() => void (hasStopped = true))),
    };
  }
</script>

{#if hasStopped}
  <DeadEnd reason={STOPPED} />
{:else}
  <Page title={t('operator-title')} subtitle={t('operator-subtitle')} back="/">
    {#if !isAnswering}
      <p class="lit centred" role="alert">{t('operator-not-answering')}</p>
    {/if}
    {#if page.sharing}
      <Sharing sharing={page.sharing} share={(wanted) => change(() => operatorApi.share(wanted))} />
    {/if}
    <People {caveat} />
    <h2>{t('operator-hosts')}</h2>
    {#if page.open}
      <p>{t('operator-hosts-anyone')}</p>
    {:else}
      <p>
        {page.sharing ? t('operator-hosts-known-or-near') : t('operator-hosts-known')}
      </p>
      <div class="well">
        <MenuItem icon="plus" label={t('operator-welcome-make')} onclick={makeWelcome} />
        {#if page.welcomes > 0}
          <MenuItem
            icon="close"
            label={t('operator-welcome-withdraw', { count: page.welcomes })}
            hint={t('operator-welcome-withdraw-hint')}
            onclick={() => change(operatorApi.withdrawWelcomes)}
          />
        {/if}
      </div>
    {/if}
    <div class="well">
      <MenuItem
        icon="bulb"
        label={t('operator-model')}
        hint={t('operator-model-hint')}
        onclick={() => (isOnModel = true)}
      />
      {#if page.browsers > 1}
        <MenuItem
          icon="lock"
          label={t('operator-shut-out', { count: page.browsers - 1 })}
          onclick={() => change(operatorApi.signOutOthers)}
        />
      {/if}
      {#if page.can_stop}
        <MenuItem icon="leave" label={t('operator-stop')} onclick={askToStop} />
      {/if}
    </div>
  </Page>
{/if}

{#if welcome}
  <Sheet title={t('operator-welcome-title')} onclose={() => (welcome = '')}>
    <ShareLink
      path="/welcome/{welcome}"
      greeting={t('operator-welcome-greeting')}
      label={t('operator-welcome-link')}
    >
      <h3>{t('operator-welcome-send')}</h3>
      <small>{t('operator-welcome-lasts')}</small>
    </ShareLink>
    {#if caveat}<small>{caveat}</small>{/if}
  </Sheet>
{/if}
{#if isOnModel}<ModelSheet onclose={() => (isOnModel = false)} />{/if}
{#if question}<Confirm {question} onclose={() => (question = undefined)} />{/if}
