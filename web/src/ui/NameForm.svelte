<!-- @component Asks for a name, saves it, and goes on to whatever needed it. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { profile } from '../net/profile.svelte';

  const { verb, then }: { verb: string; then: () => void | Promise<void> } = $props();

  const submission = new Submission();
  let typed = $state(profile.name ?? '');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.run(async () => {
      if (typed !== profile.name) await profile.rename(typed);
      await then();
    });
  }
</script>

<form class="stack" onsubmit={submit}>
  <label>
    {t('ui-your-name')}
    <input
      class="field"
      bind:value={typed}
      dir="auto"
      autocomplete="given-name"
      enterkeyhint="go"
    />
  </label>
  <button class="button go">{verb}</button>
</form>
