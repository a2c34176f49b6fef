<script lang="ts">
  import { Submission } from '../lib/notice.svelte';
  import Choice from '../ui/Choice.svelte';
  import { Push } from './push.svelte';

  const OPTIONS = [
    {
      value: true,
      label: 'On',
      hint: 'This device is told when a table waits for you and you are away, and of game nights.',
    },
    { value: false, label: 'Off', hint: 'Turn it on to play a match over days.' },
  ];

  const [push, submission] = [new Push(), new Submission()];
  let isLoaded = $state(false);
  void submission.run(() => push.load()).then(() => (isLoaded = true));
</script>

{#if push.obstacle}
  <p role="status">{push.obstacle}</p>
{:else if isLoaded}
  <Choice
    label="Tell me when it is my turn"
    options={OPTIONS}
    value={push.isOn}
    onchange={(on: boolean) => submission.run(() => (on ? push.turnOn() : push.turnOff()))}
  />
{/if}

<style>
  p {
    padding: 0 4px;
  }
</style>
