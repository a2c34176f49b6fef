<!-- @component Makes my personal key, and shows it the one time that it can be shown. -->
<script lang="ts">
  import { copyText } from '../lib/invite';
  import { Submission } from '../lib/notice.svelte';
  import { accountApi } from '../net/account';
  import { profile } from '../net/profile.svelte';
  import Icon from '../ui/Icon.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const submission = new Submission();
  let key = $state('');
  let shown = $state<HTMLElement>();
  let isCopied = $state(false);

  async function make(): Promise<void> {
    ({ key } = await accountApi.makeKey());
    profile.hasKey = true;
  }

  async function copy(): Promise<void> {
    isCopied = shown !== undefined && (await copyText(shown));
  }
</script>

<Sheet title="Your personal key" {onclose}>
  {#if key}
    <section class="paper stack centred" aria-label="Your key">
      <b class="key" translate="no" bind:this={shown}>{key}</b>
      <div class="row">
        <button class="button grow" onclick={copy}>
          <Icon name={isCopied ? 'tick' : 'copy'} size={18} />{isCopied ? 'Copied' : 'Copy'}
        </button>
        <a class="button grow" href="data:text/plain,{key}" download="Parlor key.txt">
          <Icon name="download" size={18} />Save
        </a>
      </div>
    </section>
    <p>
      Write it down or take a screenshot, since it cannot be shown again. Keep it to yourself:
      whoever has it becomes you.
    </p>
    <button class="button go" onclick={onclose}>I have kept it</button>
  {:else}
    <p>
      Only this browser knows who you are. A key signs you in on any phone, and at any address that
      this Parlor moves to, with your tables, teams, results and Journey.
    </p>
    {#if profile.hasKey}
      <p>You have one. If you make another, it stops working, and your devices stay signed in.</p>
    {/if}
    <button class="button go" onclick={() => submission.run(make)}>
      {profile.hasKey ? 'Replace my key' : 'Make my key'}
    </button>
  {/if}
</Sheet>

<style>
  .key {
    font: 700 min(1.375rem, 5.2vw) monospace;
    white-space: nowrap;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
