<script lang="ts">
  import type { Standings } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { notice } from '../lib/notice.svelte';
  import Icon from '../ui/Icon.svelte';
  import { drawRecap } from './picture';

  const { recap, name }: { recap: Standings; name: string | null } = $props();

  /** Long enough for any browser to have taken the file. */
  const KEPT_MS = 60_000;

  async function save(): Promise<void> {
    const picture = await drawRecap(recap, name ?? t('season-recap-title'));
    if (!picture) return notice.show(t('season-picture-failed'));
    const href = URL.createObjectURL(picture);
    const download = `${t('season-picture-file')}.png`;
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }
</script>

<button class="button" data-once onclick={save}>
  <Icon name="download" size={18} />{t('season-picture-save')}
</button>
