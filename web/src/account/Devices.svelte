<script lang="ts">
  import type { DeviceInfo } from '#generated/protocol';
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

  const PLATFORMS = { ios: 'iOS', android: 'Android', web: 'Web' };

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
      title: `Sign ${current ? 'this' : 'that'} device out?`,
      consequence:
        devices.length === 1 && !profile.hasKey
          ? 'It is your only one, so you would lose your seats, teams and history for good.'
          : 'It leaves your tables at once. Your seats are kept, and a new link or your key can sign it in again. If someone else has had it, replace your key too.',
      verb: 'Sign it out',
      proceed: () =>
        void submission.run(() => accountApi.signOut(id).then(current ? leave : reload)),
    };
  }
</script>

<Page title="Devices" subtitle={profile.name ?? undefined} back="/">
  <ul class="well" aria-label="Devices">
    {#each devices as device (device.id)}
      <li class="item">
        <Icon name={device.platform === 'web' ? 'screen' : 'phone'} />
        <div class="grow">
          <b>{PLATFORMS[device.platform]}{device.current ? ' · this device' : ''}</b>
          <small>Added {when(device.added_at)}</small>
          {#if !device.current}<small>Last used about {when(device.seen_at)}</small>{/if}
        </div>
        <button class="aside" onclick={() => signOut(device)}>Sign out</button>
      </li>
    {/each}
  </ul>
  <div class="well">
    <MenuItem
      icon="lock"
      label="Personal key"
      hint={profile.hasKey ? 'You have one, and can replace it' : 'Signs you in on any phone'}
      onclick={() => (showsKey = true)}
    />
    <MenuItem icon="leave" label="Sign in with a key" onclick={() => route.go('/sign-in')} />
  </div>
  <h2>Notifications</h2>
  <Notifications />
  {#snippet dock()}<button class="button go" onclick={() => (adding = true)}>
      Add a device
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
