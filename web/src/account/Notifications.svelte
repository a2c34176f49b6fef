<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import Choice from '../ui/Choice.svelte';
  import { Push } from './push.svelte';

  const options = $derived([
    { value: true, label: t('account-push-on'), hint: t('account-push-on-hint') },
    { value: false, label: t('account-push-off'), hint: t('account-push-off-hint') },
  ]);

  const [push, submission] = [new Push(), new Submission()];
  let isLoaded = $state(false);
  void submission.run(() => push.load()).then(() => (isLoaded = true));
</script>

{#if push.obstacle}
  <p role="status">{push.obstacle}</p>
{:else if isLoaded}
  <Choice
    label={t('account-push')}
    {options}
    value={push.isOn}
    onchange={(on: boolean) => submission.run(() => (on ? push.turnOn() : push.turnOff()))}
  />
{/if}

<style>
  p {
    padding: 0 4px;
  }
</style>
