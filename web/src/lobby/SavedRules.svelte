<!-- @component My own named sets of a game's house rules: using one here, and saving these. -->
<script lang="ts">
  import type { SavedRules } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { Fetched } from '../net/fetched.svelte';
  import { seasonApi } from '../net/season';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    game: string;
    settings: unknown;
    /** Left out for someone who cannot change the rules. */
    onuse: ((settings: object) => void) | undefined;
  }

  const { game, settings, onuse }: Props = $props();

  const [saved, submission] = [new Fetched(seasonApi.savedRules), new Submission()];
  const sets = $derived(saved.value?.filter((set) => set.game === game) ?? []);
  let name = $state<string | null>(null);
  let doomed = $state<string>();
  const isInUse = (set: SavedRules): boolean =>
    JSON.stringify(set.settings) === JSON.stringify(settings);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    void submission.run(async () => {
      saved.value = await seasonApi.saveRules({ game, name: name ?? '', settings });
      name = null;
    });
  }

  const remove = (set: SavedRules): Promise<void> =>
    submission.run(async () => void (saved.value = await seasonApi.deleteRules(set)));
</script>

<section class="well" aria-label={t('lobby-saved')}>
  {#each sets as set (set.name)}
    <div class="item">
      <button
        class="item grow"
        aria-pressed={isInUse(set)}
        disabled={!onuse}
        onclick={() => onuse?.(set.settings as object)}
      >
        <Icon name={isInUse(set) ? 'tick' : 'prepare'} /><b class="wraps"><bdi>{set.name}</bdi></b>
      </button>
      {#if doomed === set.name}
        <button class="aside" onclick={() => remove(set)}>{t('lobby-saved-delete-confirm')}</button>
      {:else}
        <button
          class="icon-button"
          aria-label={t('lobby-saved-delete', { name: set.name })}
          onclick={() => (doomed = set.name)}
        >
          <Icon name="close" size={16} />
        </button>
      {/if}
    </div>
  {/each}
  {#if name === null}
    <button class="item" onclick={() => (name = '')}>
      <Icon name="plus" /><b>{t('lobby-saved-add')}</b>
    </button>
  {:else}
    <form class="item" onsubmit={save}>
      <input
        class="field prose grow"
        aria-label={t('lobby-saved-name')}
        placeholder={t('lobby-saved-name-placeholder')}
        dir="auto"
        bind:value={name}
        {@attach (field) => field.focus()}
      />
      <button class="button">
        {sets.some((set) => set.name === name?.trim())
          ? t('lobby-saved-replace')
          : t('lobby-saved-save')}
      </button>
    </form>
  {/if}
</section>

<style>
  form {
    --button-height: 48px;
    padding: 8px 0;
  }

  input {
    margin: 0;
  }

  .aside {
    flex: none;
  }
</style>
