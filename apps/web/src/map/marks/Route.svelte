<!-- @component A march: solid as far as its first round takes it, and dashed from there, with a ring where each round ends. -->
<script lang="ts">
  import { midpoint, traced } from '@leyline/chart'
  import type { PlottedMarch } from '../../war/marches.ts'
  import { pointsAlong, type MapModel, type VisibleArea } from '../model.ts'
  import { arrowheads } from './arrows.ts'

  interface Props {
    march: PlottedMarch
    kind: 'draft' | 'plan'
    model: MapModel
    view: VisibleArea
  }

  const { march, kind, model, view }: Props = $props()

  const { route, stages } = $derived(march)
  const points = $derived(pointsAlong(route.path, model, view))
  /** The index of the point at which each round ends. */
  const ends = $derived(stages.map((_, round) => stages.slice(0, round + 1).flatMap(({ steps }) => steps).length))
  const [first = 0] = $derived(ends)
  const last = $derived(ends.at(-1) ?? 0)
</script>

<g class={kind} data-route={route.path.join(' ')} aria-hidden="true">
  <path class="casing" d={traced([points.slice(0, last + 1)])} />
  <path class="track" d={traced([points.slice(0, first + 1)])} />
  <path class="track later" d={traced([points.slice(first, last + 1)])} />
  <path class="track barred" d={traced([points.slice(last)])} />
  <path class="heads" d={arrowheads(points.slice(0, last + 1))} />
  {#each ends as end, round (end)}
    {const [before, at] = $derived([points[end - 1], points[end]])}
    {#if before && at}
      {const [x, y] = $derived(midpoint(before, at))}
      <circle cx={at[0]} cy={at[1]} r="16" />
      <text class="lettering" {x} y={y - 11}>{stages[round]?.title}</text>
    {/if}
  {/each}
</g>

<style>
  g {
    color: var(--ink);
    stroke-width: 2.5;
  }

  .draft {
    color: var(--accent);
    stroke-width: 4;
  }

  .casing {
    opacity: 0.8;
    stroke: var(--paper-raised);
    stroke-width: 7;
  }

  .track,
  circle {
    stroke: currentColor;
  }

  circle {
    stroke-width: 2;
  }

  .later {
    stroke-dasharray: 5 8;
  }

  .barred {
    stroke-dasharray: 0.1 7;
    stroke-width: 2;
  }

  .heads {
    fill: currentColor;
    stroke: var(--paper-raised);
    stroke-width: 1;
  }

  text {
    font-size: 13px;
    font-style: italic;
  }
</style>
