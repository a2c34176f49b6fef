<!-- @component Importing and exporting dilemmas, as a spreadsheet or a pack. -->
<script lang="ts">
  import type { Imported } from '#generated/protocol';
  import { Submission } from '../../lib/notice.svelte';
  import type { DilemmasApi } from '../../net/dilemmas';
  import Icon from '../../ui/Icon.svelte';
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

<Sheet title="Import and export" typing={false} {onclose}>
  <p>
    Put one dilemma in each row of a spreadsheet, under the headings <b>situation</b>,
    <b>option 1</b>,
    <b>option 2</b> and <b>option 3</b>. Save it as CSV. A pack works too.
  </p>
  <input hidden type="file" bind:this={picker} onchange={(event) => send(event.currentTarget)} />
  <button class="button go" onclick={() => submission.busy || picker?.click()}>
    {submission.busy ? 'Importing…' : 'Import a file'}
  </button>
  {#if imported}<ImportReport {imported} />{/if}
  <div class="well">
    <a class="item" href={api.download('sheet.csv')} download>
      <Icon name="download" /><span class="grow">
        <b>Export as CSV</b><small>It has every heading, to start from</small>
      </span>
    </a>
    <a class="item" href={api.download('pack.json')} download>
      <Icon name="download" /><b>Export as a pack</b>
    </a>
  </div>
  <small>An export holds no drafts, and no author’s name.</small>
</Sheet>

<style>
  .item span {
    padding: 8px 0;
  }
</style>
