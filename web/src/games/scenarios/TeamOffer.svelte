<!-- @component After a game: form a team, invite the guests to it, or accept such an invitation. -->
<script lang="ts">
  import type { TableMessage, TeamInvitationPage } from '#generated/protocol';
  import { t } from '../../lib/messages.svelte';
  import { Submission } from '../../lib/notice.svelte';
  import { route } from '../../lib/route.svelte';
  import { Fetched } from '../../net/fetched.svelte';
  import { profile } from '../../net/profile.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import { teamsApi } from '../../net/teams';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  const submission = new Submission();
  const secret = $derived(info.team_invitation?.secret);
  // Asked again and again, because the team may get a new link or be deleted.
  const invitation = new Fetched<TeamInvitationPage | null>(
    () => (secret ? teamsApi.lookUp(secret) : Promise.resolve(null)),
    (found) => found !== null,
  );
  const page = $derived(invitation.value);
  const hosts = $derived(
    table.isHost && profile.teams.length === 1 ? profile.teams[0]?.id : undefined,
  );
  const own = $derived(info.belongs_to?.id ?? page?.id ?? hosts);
  const hasGuests = $derived(
    !info.belongs_to || info.seats.some((seat) => seat.guest && !seat.left),
  );

  async function accept(secret: string): Promise<void> {
    try {
      await teamsApi.join(secret);
      await profile.refresh();
    } finally {
      invitation.refresh();
    }
  }
</script>

{#if secret && page && !page.id}
  <button class="button go" onclick={() => submission.run(() => accept(secret))}>
    <span class="wraps">{t('scenarios-team-join', { team: page.name })}</span>
  </button>
{:else if own && hasGuests && !page}
  <button class="button" onclick={() => table.send({ type: 'invite_to_team', team: own })}>
    {t('scenarios-team-invite')}
  </button>
{:else if own}
  {#if page && table.isHost}<small class="centred">
      {t('scenarios-team-invited', { team: page.name })}
    </small>{/if}
  <button class="button" onclick={() => route.go(`/teams/${own}/insight`)}>
    {t('scenarios-team-insight')}
  </button>
{:else if !info.belongs_to}
  <button class="button" onclick={() => (table.aside = 'form-team')}>
    {t('scenarios-form-team')}
  </button>
{:else}
  <button class="button" onclick={() => route.home()}>{t('scenarios-home')}</button>
{/if}
