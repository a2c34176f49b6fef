<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { Submission, notice } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { api } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const submission = new Submission();
  let typed = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!/[\p{L}\p{N}]/u.test(typed)) return notice.show(t('home-code-missing'));
    // An installed app has no address bar, so its other links are pasted here too.
    const page = /\/(carry|watch|tv|invite)\/[\w/]+/i.exec(typed)?.[0];
    if (page) return route.go(page.toLowerCase());
    void submission.run(async () => {
      const { code, obstacle, team } = await api.invitation(typed);
      // A team's name is shown before anyone takes a seat.
      if (profile.name !== null && !obstacle && !team) await api.sit(code);
      route.table(code);
    });
  }
</script>

<Sheet title={t('home-join-with-code')} {onclose}>
  <form class="stack" onsubmit={submit}>
    <label>
      {t('home-code-label')}
      <input
        class="field"
        bind:value={typed}
        dir="ltr"
        placeholder="K7M 4XP"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
      />
    </label>
    <button class="button go">{t('home-code-join')}</button>
  </form>
</Sheet>

<style>
  input {
    font-size: 1.75rem;
    letter-spacing: 2px;
    text-align: center;
    text-transform: uppercase;
  }
</style>
