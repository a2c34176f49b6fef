<!-- @component For someone whose browser has forgotten them: picks their seat, and waits for a regular's yes. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Absentee } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { api } from '../net/api';
  import { Fetched } from '../net/fetched.svelte';
  import { profile } from '../net/profile.svelte';
  import Marked from '../ui/Marked.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    code: string;
    /** Whom they have said that they are already. */
    picked?: Absentee | undefined;
    isRegular?: boolean;
    onseated: () => void;
    onclose: () => void;
  }

  const { code, picked, isRegular = false, onseated, onclose }: Props = $props();

  const submission = new Submission();
  const page = new Fetched(
    () => api.invitation(code),
    () => true,
  );
  /** Someone who is a regular already is seen to have the seat by their table, which closes this. */
  const wasRegular = untrack(() => isRegular);
  $effect(() => {
    if (page.value?.regular && !wasRegular) onseated();
  });

  /** Someone whose profile holds nothing takes the seat's name, even after picking a wrong one. */
  const borrowsName = profile.tables.length + profile.teams.length === 0 && !wasRegular;
  /** Whether I have asked, and not taken it back. */
  let hasAsked = $state(false);
  const wanted = $derived(page.value?.away.find(({ key }) => key === page.value?.claimed));
  $effect(() => {
    if (wanted) hasAsked = true;
  });

  async function ask({ key, name }: Absentee): Promise<void> {
    if (borrowsName) await profile.rename(name);
    await api.claim(code, key);
    page.value = await api.invitation(code);
    page.refresh();
  }

  onMount(() => picked && void submission.run(() => ask(picked)));

  async function withdraw(): Promise<void> {
    await api.withdrawClaim(code);
    page.value = await api.invitation(code);
    hasAsked = false;
  }

  /** A request that nobody is waiting on must not be answered. */
  function giveUp(then: () => void): void {
    if (wanted) api.withdrawClaim(code).catch(() => undefined);
    then();
  }
</script>

<Sheet title={t('lobby-claim-title')} onclose={() => giveUp(onclose)}>
  {#if page.failure}
    <p role="alert">{page.failure}</p>
    <button class="button" onclick={() => page.refresh()}>{t('lobby-claim-retry')}</button>
  {:else if page.value && wanted}
    <p><Marked text={t('lobby-claim-asked', { name: wanted.name })} /></p>
    <p role="status">{t('lobby-claim-waiting')}</p>
    <button class="button" onclick={() => submission.run(withdraw)}>
      {t('lobby-claim-cancel')}
    </button>
    {#if picked}<small>{t('lobby-claim-new-here')}</small>{/if}
  {:else if page.value?.claim === 'refused'}
    <p role="alert">{t('lobby-claim-refused')}</p>
  {:else if page.value && !submission.busy}
    {#if hasAsked}<p role="status">
        {t('lobby-claim-lapsed')}
      </p>{/if}
    <p>{t('lobby-claim-which')}</p>
    <div class="well">
      {#each page.value.away as absentee (absentee.key)}
        <MenuItem
          icon="people"
          label={absentee.name}
          onclick={() => submission.run(() => ask(absentee))}
        />
      {:else}
        <p class="item">{t('lobby-claim-nobody-away')}</p>
      {/each}
    </div>
  {/if}
  <small>
    {t('lobby-claim-scope')}
  </small>
  <button class="aside" onclick={() => giveUp(() => route.go(`/sign-in/${code}`))}>
    {t('lobby-claim-sign-in')}
  </button>
</Sheet>
