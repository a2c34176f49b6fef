<!-- @component A signpost. -->
<script lang="ts"></script>

<svg viewBox="0 0 100 78" aria-hidden="true">
  <path d="M47 2h6v74h-6z" fill="var(--ink)" />
  <path d="M26 8h56l12 11-12 11H26z" fill="var(--blue)" />
  <path d="M74 36H18L6 47l12 11h56z" fill="var(--red)" />
  <path d="M36 19h38M26 47h38" stroke="var(--paper)" stroke-width="2.3" stroke-linecap="round" />
  <path d="M26 78q24-16 48 0z" fill="var(--green)" />
</svg>

<style>
  svg {
    height: calc(var(--card, 40px) * 1.4);
    margin: auto;
  }
</style>
