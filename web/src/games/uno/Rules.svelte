<script lang="ts">
  import type { Preset, Settings } from '#generated/uno';
  import { t } from '../../lib/messages.svelte';
  import Choice from '../../ui/Choice.svelte';
  import type { RulesProps } from '../../ui/game';
  import RuleList from '../RuleList.svelte';
  import { presets, rulesFor } from './options';

  const { game, settings, onchange }: RulesProps<Settings> = $props();
</script>

<Choice
  label={t('uno-preset')}
  options={presets()}
  value={settings.preset}
  onchange={onchange && ((preset: Preset) => onchange({ preset }))}
/>
<RuleList rules={rulesFor(settings, game === 'uno-flip')} {settings} {onchange} />
