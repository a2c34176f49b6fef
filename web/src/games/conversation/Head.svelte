<!-- @component A character's face, cropped from the first of the three in their portrait. -->
<script lang="ts">
  import { portrait } from './pictures';

  const { id }: { id: string } = $props();
</script>

<span style:background-image={portrait(id) && `url(${portrait(id)})`}></span>

<style>
  span {
    flex: none;
    width: var(--head, 40px);
    height: var(--head, 40px);
    border-radius: 50%;
    background: var(--paper-2) 5.6% 24% / 400% no-repeat;
  }
</style>
