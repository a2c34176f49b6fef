<!--
@component Lays its contents out `height` pixels tall, and scales them to fill its place. Nobody can
scroll a TV, so contents that overflow are laid out taller, which makes them smaller.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { height, children }: { height: number; children: Snippet } = $props();

  const GROWTH = 1.08;
  const MAX_GROWTH = 3;

  function overflows(stage: HTMLElement): boolean {
    const scrollers = [...stage.querySelectorAll('.page, .scrolls')];
    return scrollers.some((scroller) => scroller.scrollHeight > scroller.clientHeight + 1);
  }

  function fit(frame: HTMLElement, stage: HTMLElement): void {
    for (let tall = height; tall < height * MAX_GROWTH; tall *= GROWTH) {
      const scale = frame.clientHeight / tall;
      Object.assign(stage.style, {
        width: `${frame.clientWidth / scale}px`,
        height: `${tall}px`,
        transform: `scale(${scale})`,
      });
      if (!overflows(stage)) return;
    }
  }

  function keepFitted(frame: HTMLElement): () => void {
    const refit = (): void => fit(frame, frame.firstElementChild as HTMLElement);
    const [resized, changed] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resized.observe(frame);
    changed.observe(frame, { subtree: true, childList: true, characterData: true });
    return () => [resized, changed].forEach((observer) => observer.disconnect());
  }
</script>

<div class="frame" {@attach keepFitted}>
  <div class="stage">{@render children()}</div>
</div>

<style>
  .frame {
    position: relative;
    height: 100%;
    overflow: hidden;
  }

  .stage {
    position: absolute;
    /* It is scaled from this corner, whichever way the page reads. */
    left: 0;
    display: flex;
    flex-direction: column;
    transform-origin: 0 0;
  }
</style>
