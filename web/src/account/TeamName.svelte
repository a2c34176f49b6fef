<!-- @component Asks for a team's name. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';

  const {
    name = '',
    verb,
    save,
  }: { name?: string; verb: string; save: (name: string) => Promise<void> } = $props();

  const submission = new Submission();
  let typed = $state(untrack(() => name));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.run(() => save(typed));
  }
</script>

<form class="stack" onsubmit={submit}>
  <label>
    {t('account-team-name')}
    <input class="field" bind:value={typed} dir="auto" autocomplete="off" enterkeyhint="go" />
  </label>
  <button class="button go">{verb}</button>
</form>
