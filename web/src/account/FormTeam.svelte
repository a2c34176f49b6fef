<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { profile } from '../net/profile.svelte';
  import { teamsApi } from '../net/teams';
  import TeamName from './TeamName.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { onformed, onclose }: { onformed: (id: string) => void; onclose: () => void } = $props();
</script>

<Sheet title={t('account-team-title')} {onclose}>
  <p>{t('account-team-about')}</p>
  {#if profile.name === null}
    <NameForm verb={t('account-team-next')} then={() => undefined} />
  {:else}
    <TeamName
      verb={t('account-team-form')}
      save={async (name) => onformed((await teamsApi.form(name)).id)}
    />
  {/if}
</Sheet>
