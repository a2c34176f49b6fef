<!-- @component Importing and exporting dilemmas, as a spreadsheet or a pack. -->
<script lang="ts">
  import type { Imported } from '#generated/protocol';
  import { t } from '../../lib/messages.svelte';
  import { Submission } from '../../lib/notice.svelte';
  import type { DilemmasApi } from '../../net/dilemmas';
  import Icon from '../../ui/Icon.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import ImportReport from './ImportReport.svelte';

  const { api, onclose }: { api: DilemmasApi; onclose: () => void } = $props();

  const submission = new Submission();
  let picker = $state<HTMLInputElement>();
  let imported = $state.raw<Imported>();

  async function send(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    imported = undefined;
    if (file) await submission.run(async () => void (imported = await api.import(file)));
    // Otherwise the same file, once mended, could not be picked again.
    input.value = '';
  }
</script>

<Sheet title={t('dilemma-files')} typing={false} {onclose}>
  <p>
    <Marked text={t('dilemma-files-about')} />
  </p>
  <input hidden type="file" bind:this={picker} onchange={(event) => send(event.currentTarget)} />
  <button class="button go" onclick={() => submission.busy || picker?.click()}>
    {submission.busy ? t('dilemma-files-importing') : t('dilemma-files-import')}
  </button>
  {#if imported}<ImportReport {imported} />{/if}
  <div class="well">
    <a class="item" href={api.download('sheet.csv')} download>
      <Icon name="download" /><span class="grow">
        <b>{t('dilemma-files-csv')}</b><small>{t('dilemma-files-csv-hint')}</small>
      </span>
    </a>
    <a class="item" href={api.download('pack.json')} download>
      <Icon name="download" /><b>{t('dilemma-files-pack')}</b>
    </a>
  </div>
  <small>{t('dilemma-files-note')}</small>
</Sheet>

<style>
  .item span {
    padding: 8px 0;
  }
</style>
