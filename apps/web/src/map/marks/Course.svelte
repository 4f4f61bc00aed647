<script lang="ts">
  import { midpoint, traced } from '@leyline/chart'
  import type { Point } from '@leyline/rules/world'
  import { arrowheads } from './arrows.ts'

  const { points, kind, label }: { points: readonly Point[]; kind: 'draft' | 'plan'; label?: string | undefined } =
    $props()

  const [before, end] = $derived([points.at(-2), points.at(-1)])
</script>

<g class="course {kind}" data-course={kind}>
  {#if before && end}
    <path class="casing" d={traced([points])} />
    <path class="track" d={traced([points])} />
    <path class="heads" d={arrowheads(points)} />
  {:else if end}
    <circle class="track" cx={end[0]} cy={end[1]} r="19" />
  {/if}
  {#if label && end}
    {const [x, y] = $derived(before ? midpoint(before, end) : [end[0], end[1] - 28])}
    <text class="lettering" {x} y={y - 12}>{label}</text>
  {/if}
</g>

<style>
  .course {
    color: var(--ink);
  }

  .draft {
    color: var(--accent);
  }

  .casing {
    opacity: 0.8;
    stroke: var(--paper-raised);
    stroke-width: 7;
  }

  .track {
    stroke: currentColor;
    stroke-dasharray: 7 6;
    stroke-width: 2.2;
  }

  .draft .track {
    stroke-width: 3.5;
  }

  .heads {
    stroke: var(--paper-raised);
    fill: currentColor;
  }

  text {
    font-size: 13px;
    font-style: italic;
  }
</style>
