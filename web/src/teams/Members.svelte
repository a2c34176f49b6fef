<script lang="ts">
  import type { MemberInfo, TeamPage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    team: TeamPage;
    onremove: (member: MemberInfo) => void;
    onhandover: (member: MemberInfo) => void;
  }

  const { team, onremove, onhandover }: Props = $props();
</script>

<ul class="well" aria-label={t('team-members')}>
  {#each team.members as member (member.key)}
    <li class="item">
      <b class="grow wraps">
        {#if member.key === team.you}{t('team-member-you', { name: member.name })}{:else}<bdi>
            {member.name}
          </bdi>{/if}
      </b>
      {#if member.key === team.owner}
        <span class="tag"><Icon name="host" size={14} />{t('team-owner')}</span>
      {:else if team.you === team.owner}
        <button
          class="aside"
          aria-label={t('team-hand-over-to', { name: member.name })}
          onclick={() => onhandover(member)}
        >
          {t('team-hand-over')}
        </button>
        <button
          class="icon-button"
          aria-label={t('team-remove', { name: member.name })}
          onclick={() => onremove(member)}
        >
          <Icon name="close" size={16} />
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .aside {
    flex: none;
    max-width: 40%;
    font-size: 0.875rem;
  }

  .icon-button {
    margin: 0 -8px;
    color: var(--mist);
  }
</style>
