<script lang="ts">
  import type { DeviceInfo } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { when } from '../lib/dates';
  import { accountApi } from '../net/account';
  import { profile } from '../net/profile.svelte';
  import { forgetUnsaved } from '../net/unsaved';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Page from '../ui/Page.svelte';
  import Carry from './Carry.svelte';
  import Notifications from './Notifications.svelte';
  import PersonalKey from './PersonalKey.svelte';

  const { loaded, opensKey }: { loaded: DeviceInfo[]; opensKey: boolean } = $props();

  const submission = new Submission();
  let devices = $derived(loaded);
  let adding = $state(false);
  let showsKey = $derived(opensKey);
  let question = $state.raw<Question | null>(null);

  const reload = async (): Promise<void> => void (devices = await accountApi.devices());

  function leave(): void {
    forgetUnsaved();
    route.home();
  }

  function signOut({ id, current }: DeviceInfo): void {
    question = {
      title: current ? t('account-sign-out-this') : t('account-sign-out-that'),
      consequence:
        devices.length === 1 && !profile.hasKey
          ? t('account-sign-out-last')
          : t('account-sign-out-effect'),
      verb: t('account-sign-out-confirm'),
      proceed: () =>
        void submission.run(() => accountApi.signOut(id).then(current ? leave : reload)),
    };
  }
</script>

<Page title={t('account-devices')} subtitle={profile.name ?? undefined} back="/">
  <ul class="well" aria-label={t('account-devices')}>
    {#each devices as device (device.id)}
      <li class="item">
        <Icon name={device.platform === 'web' ? 'screen' : 'phone'} />
        <div class="grow">
          <b>
            {t('account-platform', { platform: device.platform })}{device.current
              ? ` · ${t('account-this-device')}`
              : ''}
          </b>
          <small>{t('account-device-added', { when: when(device.added_at) })}</small>
          {#if !device.current}<small>
              {t('account-device-used', { when: when(device.seen_at) })}
            </small>{/if}
        </div>
        <button class="aside" onclick={() => signOut(device)}>{t('account-sign-out')}</button>
      </li>
    {/each}
  </ul>
  <div class="well">
    <MenuItem
      icon="lock"
      label={t('account-key')}
      hint={profile.hasKey ? t('account-key-hint-has') : t('account-key-hint-none')}
      onclick={() => (showsKey = true)}
    />
    <MenuItem icon="leave" label={t('account-use-key')} onclick={() => route.go('/sign-in')} />
  </div>
  <h2>{t('account-notifications')}</h2>
  <Notifications />
  {#snippet dock()}<button class="button go" onclick={() => (adding = true)}>
      {t('account-add-device')}
    </button>{/snippet}
</Page>

{#if adding}<Carry onclose={() => ((adding = false), submission.run(reload))} />{/if}
{#if showsKey}<PersonalKey onclose={() => (showsKey = false)} />{/if}
{#if question}<Confirm {question} onclose={() => (question = null)} />{/if}

<style>
  li {
    padding: 10px 0;
  }

  .aside {
    flex: none;
  }
</style>
