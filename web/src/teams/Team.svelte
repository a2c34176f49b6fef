<script lang="ts">
  import type { CampaignInfo, MemberInfo, TeamChange, TeamPage } from '#generated/protocol';
  import TableList from '../home/TableList.svelte';
  import { isolate, t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { tonight } from '../lib/tonight';
  import { list } from '../lib/words';
  import { told } from '../net/passages.svelte';
  import { profile } from '../net/profile.svelte';
  import { teamsApi } from '../net/teams';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Page from '../ui/Page.svelte';
  import Passage from '../ui/Passage.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Members from './Members.svelte';
  import TeamName from '../account/TeamName.svelte';

  const { loaded }: { loaded: TeamPage } = $props();

  const POLL_MS = 3000;

  const submission = new Submission();
  let team = $derived(loaded);
  let question = $state.raw<Question | null>(null);
  let renaming = $state(false);

  const isOwner = $derived(team.you === team.owner);
  const isFilledIn = $derived(profile.teams.find(({ id }) => id === team.id)?.filled_in);

  const change = async (wanted: TeamChange): Promise<void> =>
    void (team = await teamsApi.change(team.id, wanted));
  const reload = async (): Promise<void> => void (team = await teamsApi.read(team.id));
  // People join while their link is on show. A failure here is reported by the next thing that is tapped.
  $effect(() => {
    const polling = setInterval(() => {
      if (!document.hidden && !submission.busy) reload().catch(() => undefined);
    }, POLL_MS);
    return () => clearInterval(polling);
  });
  const goHome = (): void => route.home();

  function ask(title: string, consequence: string, verb: string, job: () => Promise<void>): void {
    question = { title, consequence, verb, proceed: () => void submission.run(job) };
  }

  const remove = ({ key, name }: MemberInfo): void =>
    ask(
      t('team-remove-question', { name }),
      t('team-remove-consequence'),
      t('team-remove-confirm'),
      () => teamsApi.removeMember(team.id, key).then(reload),
    );
  const handOver = ({ key, name }: MemberInfo): void =>
    ask(
      t('team-hand-over-question', { name }),
      t('team-hand-over-consequence'),
      t('team-hand-over-confirm'),
      () => change({ owner: key }),
    );
  const deleteCampaign = ({ id, title }: CampaignInfo): void =>
    ask(
      t('team-campaign-delete-question', { title: told(title ?? '') }),
      t('team-campaign-delete-consequence'),
      t('team-campaign-delete-confirm'),
      () => teamsApi.deleteCampaign(team.id, id).then(reload),
    );
  const renew = (): void =>
    ask(t('team-renew-question'), t('team-renew-consequence'), t('team-renew-confirm'), () =>
      change({ new_invitation: true }),
    );
  const leave = (): void =>
    ask(t('team-leave-question'), t('team-leave-consequence'), t('team-leave-confirm'), () =>
      teamsApi.removeMember(team.id, team.you).then(goHome),
    );
  const disband = (): void =>
    ask(t('team-delete-question'), t('team-delete-consequence'), t('team-delete-confirm'), () =>
      teamsApi.delete(team.id).then(goHome),
    );

  function play(): void {
    tonight.value = 'scenarios';
    route.home();
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || submission.run(reload)} />

<Page title={team.name} subtitle={t('team-member-count', { count: team.members.length })} back="/">
  <TableList title={t('team-tables')} tables={team.tables} />
  <ShareLink path="/invite/{team.invitation}" greeting={t('team-greeting', { team: team.name })}>
    <h2>{t('team-invite')}</h2>
    <small>{t('team-invite-hint')}</small>
  </ShareLink>
  <div class="well">
    <MenuItem
      icon="observe"
      label={t('team-insight')}
      hint={t('team-insight-hint')}
      onclick={() => route.go(`/teams/${team.id}/insight`)}
    />
    <MenuItem
      icon="chat"
      label={t('team-dilemmas')}
      hint={t('team-dilemmas-hint')}
      onclick={() => route.go(`/teams/${team.id}/dilemmas`)}
    />
    <MenuItem
      icon={isFilledIn ? 'rules' : 'lock'}
      label={t('team-profile')}
      hint={isFilledIn ? t('team-profile-filled') : t('team-profile-empty')}
      onclick={() => route.go(`/teams/${team.id}/profile`)}
    />
  </div>
  <h2>{t('team-members')}</h2>
  <Members {team} onremove={remove} onhandover={handOver} />
  {#if team.campaigns.length > 0}
    <h2>{t('team-campaigns')}</h2>
    <ul class="well" aria-label={t('team-campaigns')}>
      {#each team.campaigns as campaign (campaign.id)}
        <li class="item">
          <span class="grow">
            <b><Passage text={campaign.title ?? ''} /></b><small class="clipped">
              {list(campaign.players.map(isolate))}
            </small>
          </span>
          <span class="tag">{t('team-campaign-status', { status: campaign.status })}</span>
          <button
            class="icon-button"
            aria-label={t('team-campaign-delete', { title: told(campaign.title ?? '') })}
            onclick={() => deleteCampaign(campaign)}
          >
            <Icon name="close" size={16} />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <div class="well">
    {#if isOwner}
      <MenuItem icon="chat" label={t('team-rename')} onclick={() => (renaming = true)} />
      <MenuItem icon="reconsider" label={t('team-renew')} onclick={renew} />
      <MenuItem
        icon="close"
        label={t('team-delete')}
        hint={t('team-delete-hint')}
        onclick={disband}
      />
    {:else}
      <MenuItem icon="leave" label={t('team-leave')} onclick={leave} />
    {/if}
  </div>
  {#snippet dock()}<button class="button go" onclick={play}>{t('team-play')}</button>{/snippet}
</Page>

{#if question}<Confirm {question} onclose={() => (question = null)} />{/if}
{#if renaming}
  <Sheet title={t('team-rename')} onclose={() => (renaming = false)}>
    <TeamName
      name={team.name}
      verb={t('team-rename-save')}
      save={(name) => change({ name }).then(() => void (renaming = false))}
    />
  </Sheet>
{/if}
