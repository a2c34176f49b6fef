<!-- @component Picks a picture and a colour, for me or for someone whom I have added. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Face, Look, RegularInfo, Tint } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { accountApi, companionApi } from '../net/account';
  import Avatar from '../ui/Avatar.svelte';
  import { TINTS } from '../ui/looks';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    code: string;
    person: RegularInfo;
    isMe: boolean;
    onclose: () => void;
  }

  const { code, person, isMe, onclose }: Props = $props();

  // prettier-ignore
  const FACES: (Face | undefined)[] = [
    undefined, 'fox', 'owl', 'cat', 'dog', 'bear', 'rabbit', 'frog', 'penguin',
    'panda', 'lion', 'pig', 'mouse', 'koala', 'whale', 'bee', 'cactus',
  ];

  const submission = new Submission();
  let look = $state.raw<Look>(untrack(() => person.look) ?? {});

  const save = (): Promise<Look> =>
    isMe ? accountApi.setLook(look) : companionApi.setLook(code, person.key, look);
</script>

<Sheet title={t('season-look-title', { name: person.name, you: isMe })} {onclose}>
  <div class="choices" role="group" aria-label={t('season-look-faces')}>
    {#each FACES as face (face)}
      <button
        aria-label={t('season-look-face', { face: face ?? 'initial' })}
        aria-pressed={face === look.face}
        onclick={() => (look = { ...look, face })}
      >
        <Avatar seat={{ key: person.key, name: person.name, look: { ...look, face } }} />
      </button>
    {/each}
  </div>
  <div class="choices tints" role="group" aria-label={t('season-look-tints')}>
    {#each Object.keys(TINTS) as Tint[] as tint (tint)}
      <button
        style:background={TINTS[tint]}
        aria-label={t('season-look-tint', { tint })}
        aria-pressed={tint === look.tint}
        onclick={() => (look = { ...look, tint })}
      ></button>
    {/each}
  </div>
  {#snippet footer()}
    <button class="button go" onclick={() => submission.run(() => save().then(onclose))}>
      {t('season-look-save')}
    </button>
  {/snippet}
</Sheet>

<style>
  .choices {
    --avatar: 26px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
  }

  .tints {
    padding-top: 12px;
    border-top: 1px solid #9993;
  }

  button[aria-pressed] {
    min-width: var(--tap);
    min-height: var(--tap);
    border-radius: 50%;
  }

  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--felt),
      0 0 0 5px var(--lamp);
  }
</style>
