<!-- @component Rings that spread from where something has just happened. -->
<script lang="ts">
  import type { Point } from '@leyline/rules/world'

  const { points }: { points: readonly Point[] } = $props()
</script>

{#each points as [cx, cy], index (index)}<circle {cx} {cy} r="19" />{/each}

<style>
  circle {
    stroke: var(--accent);
    stroke-width: 3;
    transform-box: fill-box;
    transform-origin: center;
    animation: spread 0.9s ease-out 2;
  }

  @keyframes spread {
    to {
      opacity: 0;
      scale: 3;
    }
  }
</style>
