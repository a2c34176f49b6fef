<!-- @component The TV's own link, which is made when it is first wanted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../../lib/messages.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import Choice from '../../ui/Choice.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  const options = $derived([
    { value: true, label: t('tv-invitation-hidden'), hint: t('tv-invitation-hidden-hint') },
    {
      value: false,
      label: t('tv-invitation-shown'),
      hint: t('tv-invitation-shown-hint'),
    },
  ]);

  const make = (): void => void table.send({ type: 'make_tv_link' });
  $effect(() => untrack(() => void (info.tv_code ?? make())));
</script>

<Sheet title={t('tv-link-title')} {onclose}>
  {#if info.tv_code}
    <ShareLink
      path="/tv/{info.tv_code.toLowerCase()}"
      greeting={t('tv-link-greeting')}
      label={t('tv-link-label')}
    >
      <h3>{t('tv-link-open')}</h3>
      <small>{t('tv-link-about')}</small>
    </ShareLink>
    <Choice
      label={t('tv-invitation-choice')}
      {options}
      value={info.hides_invitation}
      onchange={table.isHost || table.isOwner
        ? (hidden: boolean) => table.send({ type: 'hide_invitation', hidden })
        : undefined}
    />
    {#if table.isHost || table.isOwner}
      <button class="aside" onclick={() => table.send({ type: 'revoke_tv_link' })}>
        {t('tv-link-revoke')}
      </button>
    {/if}
  {:else}
    <p>{t('tv-link-none')}</p>
    <button class="button go" onclick={make}>{t('tv-link-make')}</button>
  {/if}
</Sheet>
