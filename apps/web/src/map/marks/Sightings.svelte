<script lang="ts">
  import { compareWhen, dateName } from '@leyline/rules/kernel'
  import type { Sighting } from '@leyline/rules/ley'
  import { greatest, rollups } from 'd3-array'
  import { bearing, midpoint, towards, traced } from '../chart/geometry.ts'
  import { EYE } from '../glyphs.ts'
  import { pointsAlong, type MapModel, type View } from '../model.ts'

  const { sightings, model, view }: { sightings: readonly Sighting[]; model: MapModel; view: View } = $props()

  const latest = $derived(
    rollups(
      sightings,
      (all) => greatest(all, (a: Sighting, b: Sighting) => compareWhen(a.when, b.when)),
      ({ between }) => JSON.stringify(between),
    ),
  )
</script>

{#each latest as [key, sighting] (key)}
  {const [from, to] = $derived(pointsAlong(sighting?.between ?? [], model, view))}
  {#if sighting && from && to}
    {const at = $derived(midpoint(from, to))}
    <g
      role="img"
      aria-label="A ley line crossed between {sighting.between.join(' and ')} in {dateName(sighting.when)}"
      data-sighting={sighting.between.join(' ')}
    >
      <path class="glimpse" d={traced([[-22, 22].map((reach) => towards(at, bearing(from, to), reach))])} />
      <path class="eye" d={EYE} transform="translate({at[0]} {at[1]})" />
      <text class="lettering" x={at[0]} y={at[1] + 18}>turn {sighting.when.turn}</text>
    </g>
  {/if}
{/each}

<style>
  .glimpse {
    stroke: var(--arcane);
    stroke-dasharray: 3 3;
    stroke-width: 3;
  }

  text {
    font-size: 12px;
    font-style: italic;
  }
</style>
