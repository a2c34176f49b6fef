<!-- @component Renames someone whom I have added, or moves them to a phone of their own. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RegularInfo } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { companionApi } from '../net/account';
  import Sheet from '../ui/Sheet.svelte';
  import OwnPhone from './OwnPhone.svelte';

  interface Props {
    page: 'rename' | 'move';
    code: string;
    companion: RegularInfo;
    onclose: () => void;
  }

  const { page, code, companion, onclose }: Props = $props();

  const submission = new Submission();
  let name = $state(untrack(() => companion.name));

  // They have opened the link.
  $effect(() => {
    if (companion.added_by === undefined) onclose();
  });

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void submission.run(() => companionApi.rename(code, companion.key, name).then(onclose));
  }
</script>

{#if page === 'move'}
  <Sheet title={t('season-own-phone-title', { name: companion.name })} {onclose}>
    <OwnPhone {code} key={companion.key} />
  </Sheet>
{:else}
  <Sheet title={t('season-rename-title')} {onclose}>
    <form class="stack" onsubmit={rename}>
      <label>
        {t('season-their-name')}
        <input class="field" bind:value={name} dir="auto" autocomplete="off" enterkeyhint="go" />
      </label>
      <button class="button go">{t('season-rename-save')}</button>
    </form>
  </Sheet>
{/if}
