<!-- @component The trip's days: those gone, those the way home will take, and those that bring Fatigue. -->
<script lang="ts">
  import type { JourneyView } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';

  const { view, map }: { view: JourneyView; map: { days_home: number; fatigue_days: number[] } } =
    $props();
</script>

<div>
  <div class="row">
    <b class="grow">{t('conversation-days-left', { count: view.days - view.day })}</b>
    <small>
      {map.days_home > 0
        ? t('conversation-home-away', { count: map.days_home })
        : t('conversation-at-home')} · {t('conversation-tiring-days')}
    </small>
  </div>
  <div class="days ltr" aria-hidden="true">
    {#each { length: view.days }, index (index)}
      <i class={{ gone: index < view.day, homeward: index >= view.days - map.days_home }}>
        {map.fatigue_days.includes(index + 1) ? 'z' : ''}
      </i>
    {/each}
  </div>
</div>

<style>
  .days {
    display: flex;
    gap: 1px;
    margin-top: 3px;
  }

  i {
    flex: 1;
    height: 14px;
    border-radius: 2px;
    background: var(--paper);
    color: var(--ink);
    font: 700 12px/12px var(--sans);
    text-align: center;
  }

  .gone {
    background: var(--well);
    color: var(--line);
  }

  .homeward {
    background: var(--lamp);
  }
</style>
