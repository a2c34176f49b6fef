<script lang="ts">
  import type { CampaignInfo, MemberInfo, TeamChange, TeamPage } from '#generated/protocol';
  import TableList from '../home/TableList.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { tonight } from '../lib/tonight';
  import { count, list } from '../lib/words';
  import { isolate } from '../lib/messages.svelte';
  import { profile } from '../net/profile.svelte';
  import { teamsApi } from '../net/teams';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Page from '../ui/Page.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Members from './Members.svelte';
  import TeamName from '../account/TeamName.svelte';

  const { loaded }: { loaded: TeamPage } = $props();

  const POLL_MS = 3000;
  const STATUS = { lobby: 'Not started', playing: 'Under way', finished: 'Finished' };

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
      `Remove ${isolate(name)}?`,
      'They drop out of the team’s figures, and the team gets a new link. They are also removed from any table that holds an unfinished game or Campaign of the team’s.',
      'Remove',
      () => teamsApi.removeMember(team.id, key).then(reload),
    );
  const handOver = ({ key, name }: MemberInfo): void =>
    ask(
      `Make ${isolate(name)} the owner?`,
      'You stay a member. Only they can then edit the profile.',
      'Hand it over',
      () => change({ owner: key }),
    );
  const deleteCampaign = ({ id, title }: CampaignInfo): void =>
    ask(
      `Delete ${title}?`,
      'It ends for everyone on its roster. Finished rounds still count.',
      'Delete it',
      () => teamsApi.deleteCampaign(team.id, id).then(reload),
    );
  const renew = (): void =>
    ask('Get a new link?', 'The old link stops working. Every member stays.', 'Replace it', () =>
      change({ new_invitation: true }),
    );
  const leave = (): void =>
    ask(
      'Leave this team?',
      'Its figures are then worked out without you. Your dilemmas stay with it, without your name, and your drafts are deleted.',
      'Leave',
      () => teamsApi.removeMember(team.id, team.you).then(goHome),
    );
  const disband = (): void =>
    ask(
      'Delete this team?',
      'Its profile, its own dilemmas and its insight page go for good. Its Campaigns go on without a team.',
      'Delete it',
      () => teamsApi.delete(team.id).then(goHome),
    );

  function play(): void {
    tonight.value = 'scenarios';
    route.home();
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || submission.run(reload)} />

<Page title={team.name} subtitle={count(team.members.length, 'member')} back="/">
  <TableList title="Its tables" tables={team.tables} />
  <ShareLink path="/invite/{team.invitation}" greeting="Join our team, {team.name}, on Parlor:">
    <h2>Invite people</h2>
    <small>Anyone with this link can join the team.</small>
  </ShareLink>
  <div class="well">
    <MenuItem
      icon="observe"
      label="Insight"
      hint="How well you read each other"
      onclick={() => route.go(`/teams/${team.id}/insight`)}
    />
    <MenuItem
      icon="chat"
      label="Our dilemmas"
      hint="Write your own. They are dealt first"
      onclick={() => route.go(`/teams/${team.id}/dilemmas`)}
    />
    <MenuItem
      icon={isFilledIn ? 'rules' : 'lock'}
      label="Team profile"
      hint={isFilledIn
        ? 'Scenarios can be fitted to it'
        : 'Not filled in, so “For our team” is locked'}
      onclick={() => route.go(`/teams/${team.id}/profile`)}
    />
  </div>
  <h2>Members</h2>
  <Members {team} onremove={remove} onhandover={handOver} />
  {#if team.campaigns.length > 0}
    <h2>Campaigns</h2>
    <ul class="well" aria-label="Campaigns">
      {#each team.campaigns as campaign (campaign.id)}
        <li class="item">
          <span class="grow">
            <b>{campaign.title}</b><small class="clipped">
              {list(campaign.players.map(isolate))}
            </small>
          </span>
          <span class="tag">{STATUS[campaign.status]}</span>
          <button
            class="icon-button"
            aria-label="Delete {campaign.title}"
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
      <MenuItem icon="chat" label="Rename the team" onclick={() => (renaming = true)} />
      <MenuItem icon="reconsider" label="Get a new link" onclick={renew} />
      <MenuItem
        icon="close"
        label="Delete the team"
        hint="To leave it instead, first make someone else the owner"
        onclick={disband}
      />
    {:else}
      <MenuItem icon="leave" label="Leave the team" onclick={leave} />
    {/if}
  </div>
  {#snippet dock()}<button class="button go" onclick={play}>Play Scenarios</button>{/snippet}
</Page>

{#if question}<Confirm {question} onclose={() => (question = null)} />{/if}
{#if renaming}
  <Sheet title="Rename the team" onclose={() => (renaming = false)}>
    <TeamName
      name={team.name}
      verb="Save"
      save={(name) => change({ name }).then(() => void (renaming = false))}
    />
  </Sheet>
{/if}
