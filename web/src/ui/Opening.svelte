<!-- @component Dims the page while a sheet is being fetched, so that the tap for it shows at once. -->
<script lang="ts"></script>

<div aria-busy="true"></div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 3;
    background: #050d0cb3;
    pointer-events: none;
  }
</style>
