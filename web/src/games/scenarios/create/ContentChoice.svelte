<!-- @component The library, or content fitted to a context. A locked choice stays in sight, with its reason. -->
<script lang="ts">
  import type { TeamSummary } from '#generated/protocol';
  import type { Content } from '#generated/scenarios';
  import FormTeam from '../../../account/FormTeam.svelte';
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
    { value: 'library' as const, label: 'Library', hint: 'Whatever none of you has played.' },
    {
      value: 'team' as const,
      label: 'For our team',
      hint: 'Fitted to your team’s profile.',
      locked: !unlocked.team,
    },
    {
      value: 'me' as const,
      label: 'For me',
      hint: 'Fitted to your personal context.',
      locked: !unlocked.me,
    },
  ]);
</script>

<div>
  <Choice label="Content" {options} value={content} {onchange} />
  {#if !unlocked[solo ? 'me' : 'team']}
    <div class="row lock">
      <Icon name="lock" size={16} />
      {#if solo}
        <small class="grow">“For me” needs a few lines about you.</small>
        <button class="aside" onclick={() => route.go('/me/context')}>Fill them in</button>
      {:else if team?.owned}
        <small class="grow">“For our team” needs the team’s profile.</small>
        <button class="aside" onclick={() => route.go(`/teams/${team.id}/profile`)}>
          Fill it in
        </button>
      {:else if team}
        <small class="grow wraps">
          “For our team” needs the team’s profile. Ask <bdi>{team.owner}</bdi> to fill it in.
        </small>
      {:else if mustPick}
        <small class="grow">“For our team” needs you to pick a team.</small>
      {:else}
        <small class="grow">“For our team” needs a team.</small>
        <button class="aside" onclick={() => (forming = true)}>Form a team</button>
      {/if}
    </div>
  {/if}
  <small class="row lock">
    <Icon name="lock" size={16} />{solo
      ? '“For our team” is for playing together.'
      : '“For me” is for playing solo.'}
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
