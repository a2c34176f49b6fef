<!-- @component My private page: what my rounds say of me, my context, and my data. -->
<script lang="ts">
  import type { OwnInsight } from '#generated/scenarios';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { count } from '../lib/words';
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

  const erase: Question = {
    title: 'Delete your profile?',
    consequence:
      'Your name, context, dilemmas, reasons, chat, standings, saved rules and solo games are erased for good, and your choices in Scenarios are never shown again. Card matches stay in the others’ history, without your name. Anyone whom you added to your phone is erased too, unless they now have their own. You leave every table and team. A team that you own goes to its longest-standing member.',
    verb: 'Delete my profile',
    proceed: () =>
      void submission.run(async () => {
        await teamsApi.eraseProfile();
        forgetUnsaved();
        route.home();
      }),
  };
</script>

<Page title="Your private page" subtitle={profile.name ?? undefined} back="/">
  <div class="well">
    <MenuItem
      icon={profile.filledIn ? 'rules' : 'lock'}
      label="Personal context"
      hint={profile.filledIn
        ? 'Solo games can be fitted to it'
        : 'Not filled in, so “For me” is locked'}
      onclick={() => route.go('/me/context')}
    />
    <MenuItem
      icon="chat"
      label="My dilemmas"
      hint="Write your own, for solo games"
      onclick={() => route.go('/me/dilemmas')}
    />
  </div>
  <small class="centred">
    From your {count(insight.rounds, 'round')} of Scenarios. Only you see this.
  </small>
  <ValuesPanel values={insight.values} />
  <Panel title="Mind changes" about="Changing is neither weak nor wise in itself.">
    <Bar label="You changed" figure={insight.changes} unit="decision" />
  </Panel>
  <CalibrationPanel levels={insight.calibration} />
  <Panel title="The Mirror" about="In solo play, it guesses from your past choices.">
    <Bar label="It was right" figure={insight.mirror} unit="round" />
  </Panel>
  <h2>My data</h2>
  <div class="well">
    <a class="item" href="/api/profile/data" download>
      <Icon name="download" /><b>Download my data</b>
    </a>
    <MenuItem icon="close" label="Delete my profile" onclick={() => (asking = true)} />
  </div>
  <small class="centred">A profile that holds only a name is deleted after 90 days unused.</small>
</Page>

{#if asking}<Confirm question={erase} onclose={() => (asking = false)} />{/if}
