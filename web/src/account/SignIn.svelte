<!-- @component Signs this browser in with a personal key, and goes on to the table with this `code`. -->
<script lang="ts">
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { accountApi } from '../net/account';
  import { profile } from '../net/profile.svelte';
  import Page from '../ui/Page.svelte';

  const { code }: { code: string | undefined } = $props();

  const submission = new Submission();
  const next = $derived(code ? `/join/${encodeURIComponent(code)}` : '/');
  let typed = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.run(async () => {
      await accountApi.signIn(typed);
      await profile.checkCookie();
      route.replace(next);
    });
  }
</script>

<Page title="Sign in" back={next}>
  <form class="stack" onsubmit={submit}>
    <label>
      Your personal key
      <input
        class="field"
        bind:value={typed}
        placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
      />
    </label>
    {#if profile.name !== null}
      <p class="wraps">
        This browser is <b><bdi>{profile.name}</bdi></b> now. Signing in as someone else leaves that profile’s
        seats and history behind.
      </p>
    {/if}
    <button class="button go">Sign in</button>
  </form>
  <h2>No key?</h2>
  <p>
    Open your table’s link and pick your name, and anyone who is there can give you your place back.
    Or ask whoever runs this Parlor for a sign-in link, which brings back everything.
  </p>
</Page>

<style>
  input {
    font-size: min(1.25rem, 5vw);
  }
</style>
