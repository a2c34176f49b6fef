<!-- @component The post carrier, who stands beside the current town and walks to the next. -->
<script lang="ts">
  import { picture } from './art';
  import type { Point } from './lanes';

  const { at }: { at: Point } = $props();
</script>

<div class="carrier" style:left="{at[0]}%" style:top="{at[1]}%">
  <!-- A new picture for each town starts the steps again. -->
  {#key at.join()}<img src={picture('carrier')} alt="" />{/key}
</div>

<style>
  .carrier {
    position: absolute;
    width: calc(18px * var(--zoom));
    height: calc(27px * var(--zoom));
    translate: calc(17px * var(--zoom)) calc(-100% - 6px);
    transition:
      left var(--slow) ease-in-out,
      top var(--slow) ease-in-out;
    pointer-events: none;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    transform-origin: bottom;
    animation: step calc(var(--slow) / 3) 3;
  }

  @keyframes step {
    50% {
      transform: translateY(-2px) rotate(7deg);
    }
  }
</style>
