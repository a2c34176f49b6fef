<!-- @component My private page: what my rounds say of me, my context, and my data. -->
<script lang="ts">
  import type { OwnInsight } from '#generated/scenarios';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { profile } from '../net/profile.svelte';
  import { teamsApi } from '../net/teams';
  import { forgetUnsaved } from '../net/unsaved';
  import Confirm, { type Question } from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Page from '../ui/Page.svelte';
  import Bar from './insight/Bar.svelte';
  import CalibrationPanel from './insight/CalibrationPanel.svelte';
  import Panel from './insight/Panel.svelte';
  import ValuesPanel from './insight/ValuesPanel.svelte';

  const { insight }: { insight: OwnInsight } = $props();

  const submission = new Submission();
  let asking = $state(false);

  const erase: Question = $derived({
    title: t('team-me-erase-question'),
    consequence: t('team-me-erase-consequence'),
    verb: t('team-me-erase-confirm'),
    proceed: () =>
      void submission.run(async () => {
        await teamsApi.eraseProfile();
        forgetUnsaved();
        route.home();
      }),
  });
</script>

<Page title={t('team-me-title')} subtitle={profile.name ?? undefined} back="/">
  <div class="well">
    <MenuItem
      icon={profile.filledIn ? 'rules' : 'lock'}
      label={t('team-me-context')}
      hint={profile.filledIn ? t('team-me-context-filled') : t('team-me-context-empty')}
      onclick={() => route.go('/me/context')}
    />
    <MenuItem
      icon="chat"
      label={t('team-me-dilemmas')}
      hint={t('team-me-dilemmas-hint')}
      onclick={() => route.go('/me/dilemmas')}
    />
  </div>
  <small class="centred">
    {t('team-me-rounds', { count: insight.rounds })}
  </small>
  <ValuesPanel values={insight.values} />
  <Panel title={t('team-me-changes')} about={t('team-me-changes-about')}>
    <Bar label={t('team-me-changed')} figure={insight.changes} unit="decision" />
  </Panel>
  <CalibrationPanel levels={insight.calibration} />
  <Panel title={t('team-me-mirror')} about={t('team-me-mirror-about')}>
    <Bar label={t('team-me-mirror-right')} figure={insight.mirror} unit="round" />
  </Panel>
  <h2>{t('team-me-data')}</h2>
  <div class="well">
    <a class="item" href="/api/profile/data" download>
      <Icon name="download" /><b>{t('team-me-download')}</b>
    </a>
    <MenuItem icon="close" label={t('team-me-erase')} onclick={() => (asking = true)} />
  </div>
  <small class="centred">{t('team-me-expiry')}</small>
</Page>

{#if asking}<Confirm question={erase} onclose={() => (asking = false)} />{/if}
