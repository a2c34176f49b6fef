<!-- @component The TV's own link, which is made when it is first wanted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import type { LiveTable } from '../../net/table.svelte';
  import Choice from '../../ui/Choice.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  const OPTIONS = [
    { value: true, label: 'Hidden', hint: 'The TV’s link can only watch.' },
    {
      value: false,
      label: 'Shown',
      hint: 'Anyone who sees the TV, or has its link, gets the table’s code.',
    },
  ];

  const make = (): void => void table.send({ type: 'make_tv_link' });
  $effect(() => untrack(() => void (info.tv_code ?? make())));
</script>

<Sheet title="Show on a TV" {onclose}>
  {#if info.tv_code}
    <ShareLink
      path="/tv/{info.tv_code.toLowerCase()}"
      greeting="Come and watch:"
      label="the TV’s link"
    >
      <h3>Open this on a big screen</h3>
      <small>It shows only what everyone may see, and works again next week.</small>
    </ShareLink>
    <Choice
      label="The invitation on the TV"
      options={OPTIONS}
      value={info.hides_invitation}
      onchange={table.isHost || table.isOwner
        ? (hidden: boolean) => table.send({ type: 'hide_invitation', hidden })
        : undefined}
    />
    {#if table.isHost || table.isOwner}
      <button class="aside" onclick={() => table.send({ type: 'revoke_tv_link' })}>
        Revoke this link
      </button>
    {/if}
  {:else}
    <p>This table has no link for a TV.</p>
    <button class="button go" onclick={make}>Make one</button>
  {/if}
</Sheet>
