<!-- @component What a team's invitation opens. -->
<script lang="ts">
  import type { TeamInvitationPage } from '#generated/protocol';
  import { scenarios } from '../games/scenarios';
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import { teamsApi } from '../net/teams';
  import Dock from '../ui/Dock.svelte';
  import Lamp from '../ui/Lamp.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Screen from '../ui/Screen.svelte';

  const { invitation, secret }: { invitation: TeamInvitationPage; secret: string } = $props();
</script>

<Screen>
  <div class="page stack">
    <Lamp />
    <div class="paper stack centred wraps" style:background={scenarios.tint}>
      <scenarios.Art />
      <h2>
        {invitation.id
          ? t('team-link-member', { team: invitation.name })
          : t('team-link-invited', { team: invitation.name })}
      </h2>
      <p>{t('team-link-about')}</p>
    </div>
  </div>
  <Dock>
    {#if invitation.id}
      <button class="button go" onclick={() => route.go(`/teams/${invitation.id}`)}>
        {t('team-link-open')}
      </button>
    {:else}
      <NameForm
        verb={t('team-link-join')}
        then={async () => route.go(`/teams/${(await teamsApi.join(secret)).id}`)}
      />
    {/if}
  </Dock>
</Screen>

<style>
  .paper {
    --card: 56px;
    padding: 24px 20px;
  }
</style>
