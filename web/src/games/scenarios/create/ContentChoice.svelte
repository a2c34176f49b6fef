<!-- @component The library, or content fitted to a context. A locked choice stays in sight, with its reason. -->
<script lang="ts">
  import type { TeamSummary } from '#generated/protocol';
  import type { Content } from '#generated/scenarios';
  import FormTeam from '../../../account/FormTeam.svelte';
  import { t } from '../../../lib/messages.svelte';
  import { route } from '../../../lib/route.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Icon from '../../../ui/Icon.svelte';

  interface Props {
    solo: boolean;
    team: TeamSummary | undefined;
    mustPick: boolean;
    unlocked: Record<Content, boolean>;
    content: Content;
    onchange: (content: Content) => void;
  }

  const { solo, team, mustPick, unlocked, content, onchange }: Props = $props();

  let forming = $state(false);
  const options = $derived([
    {
      value: 'library' as const,
      label: t('scenarios-content-library'),
      hint: t('scenarios-content-library-hint'),
    },
    {
      value: 'team' as const,
      label: t('scenarios-content-team'),
      hint: t('scenarios-content-team-hint'),
      locked: !unlocked.team,
    },
    {
      value: 'me' as const,
      label: t('scenarios-content-me'),
      hint: t('scenarios-content-me-hint'),
      locked: !unlocked.me,
    },
  ]);
</script>

<div>
  <Choice label={t('scenarios-content')} {options} value={content} {onchange} />
  {#if !unlocked[solo ? 'me' : 'team']}
    <div class="row lock">
      <Icon name="lock" size={16} />
      {#if solo}
        <small class="grow">{t('scenarios-content-needs-context')}</small>
        <button class="aside" onclick={() => route.go('/me/context')}>
          {t('scenarios-content-fill-context')}
        </button>
      {:else if team?.owned}
        <small class="grow">{t('scenarios-content-needs-profile')}</small>
        <button class="aside" onclick={() => route.go(`/teams/${team.id}/profile`)}>
          {t('scenarios-content-fill-profile')}
        </button>
      {:else if team}
        <small class="grow wraps">
          {t('scenarios-content-ask-owner', { owner: team.owner })}
        </small>
      {:else if mustPick}
        <small class="grow">{t('scenarios-content-needs-pick')}</small>
      {:else}
        <small class="grow">{t('scenarios-content-needs-team')}</small>
        <button class="aside" onclick={() => (forming = true)}>{t('scenarios-form-team')}</button>
      {/if}
    </div>
  {/if}
  <small class="row lock">
    <Icon name="lock" size={16} />{solo
      ? t('scenarios-content-only-together')
      : t('scenarios-content-only-solo')}
  </small>
</div>

{#if forming}<FormTeam
    onformed={(id) => route.go(`/teams/${id}`)}
    onclose={() => (forming = false)}
  />{/if}

<style>
  .lock {
    display: flex;
    min-height: 26px;
    padding: 0 4px;
    color: var(--mist);
  }

  .aside {
    flex: none;
    margin: -9px 0;
    color: var(--paper);
    font-weight: 700;
  }
</style>
