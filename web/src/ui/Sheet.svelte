<!-- @component A modal panel that rises from the bottom on a phone. Render it to open it. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { t } from '../lib/messages.svelte';
  import { notice } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import Icon from './Icon.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** For a sheet that comes unasked: it waits for typing and other sheets, and keeps clear of the dock. */
    floating?: boolean;
    /** For one of those that cannot wait. */
    urgent?: boolean;
    /** Whether to open the keyboard for its first field. */
    typing?: boolean;
    children: Snippet;
    /** These stay in sight above and below the part that scrolls. */
    pinned?: Snippet;
    footer?: Snippet;
  }

  const {
    title,
    onclose,
    floating = false,
    urgent = false,
    typing = true,
    children,
    pinned,
    footer,
  }: Props = $props();

  let dialog: HTMLDialogElement;
  let depth = $state(-1);

  const isInField = (): boolean => document.activeElement?.matches('.field') ?? false;
  let isTyping = $state(isInField());
  let isDue = $state(false);
  $effect(() => {
    isDue ||= !floating || urgent || (notice.sheets === 0 && !isTyping);
  });
  $effect(() => (isDue ? untrack(open) : undefined));
  // A field that is removed tells nobody that it has lost the focus.
  $effect(() => {
    const looking = isDue ? undefined : setInterval(() => (isTyping = isInField()), 200);
    return () => clearInterval(looking);
  });

  function open(): () => void {
    const release = route.closeOnBack(() => onclose());
    const opener = document.activeElement;
    dialog.showModal();
    // A field if there is one, and never the close button, which would wear a focus ring.
    ((typing && dialog.querySelector('input')) || dialog).focus();
    depth = ++notice.sheets;
    return () => {
      release();
      untrack(() => (notice.sheets -= 1));
      // A dialog gives the focus back when it is closed, but not when it is removed.
      if (opener instanceof HTMLButtonElement && !floating) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  bind:this={dialog}
  class={{ floating }}
  aria-label={title}
  tabindex="-1"
  {onclose}
  onclick={(event) => event.target === dialog && onclose()}
>
  <Notice {depth} />
  <header class="row">
    <h2 class="grow wraps">{title}</h2>
    <button class="icon-button" aria-label={t('ui-close')} onclick={onclose}>
      <Icon name="close" />
    </button>
  </header>
  {@render pinned?.()}
  <div class={['body stack scrolls', { footed: footer }]}>{@render children()}</div>
  {#if footer}<footer class="stack">{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    top: var(--panned);
    bottom: var(--under-keyboard);
    width: 100%;
    max-width: var(--column);
    max-height: calc(100% - var(--panned) - var(--under-keyboard) - 84px);
    margin: auto auto 0;
    padding: 0;
    overflow: visible;
    border: 0;
    border-radius: var(--r-sheet) var(--r-sheet) 0 0;
    outline: 0;
    background: var(--felt);
    box-shadow:
      0 -1px #fff2,
      0 -10px 40px #0008;
    color: var(--paper);
    animation: rise var(--move) var(--ease);
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: #050d0cb3;
  }

  .floating {
    width: calc(100% - 32px);
    margin: auto;
    border-radius: var(--r-sheet);
  }

  .floating::backdrop {
    background: #050d0c59;
  }

  header {
    padding-block: 12px 4px;
    padding-inline: 20px 8px;
  }

  .body {
    min-height: 0;
    padding: 6px 16px max(20px, env(safe-area-inset-bottom));
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .footed {
    padding-bottom: 6px;
  }

  footer {
    flex: none;
    padding: 6px 16px max(14px, env(safe-area-inset-bottom));
  }

  @media (max-height: 480px) {
    dialog {
      max-height: calc(100% - var(--panned) - var(--under-keyboard) - 8px);
    }

    header {
      padding-block: 2px 0;
    }
  }

  @media (min-width: 700px) and (min-height: 600px) {
    dialog {
      max-height: calc(100% - var(--panned) - var(--under-keyboard) - 168px);
      margin: auto;
      border-radius: var(--r-sheet);
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 40px;
    }
  }
</style>
