<!-- @component Units that have just moved: their banner crosses the map, and leaves a trail. -->
<script lang="ts">
  import { traced } from '@leyline/chart'
  import type { Movement } from '../../war/manoeuvres.ts'
  import { BANNER, SHIP } from '../glyphs.ts'
  import { pointsAlong, type MapModel, type VisibleArea } from '../model.ts'
  import { arrowheads } from './arrows.ts'
  import Badge from './Badge.svelte'

  const { movement, model, view }: { movement: Movement; model: MapModel; view: VisibleArea } = $props()

  const { regent, path, count, bySea, isFlight } = $derived(movement)
  const points = $derived(pointsAlong(path, model, view))
  const trail = $derived(traced([points]))
  const colour = $derived(model.colourOf(regent))
</script>

<g style:color={colour} data-movement={path.join(' ')} aria-hidden="true">
  <path class="casing" d={trail} />
  <path class={['trail', { flight: isFlight }]} d={trail} />
  <path class="heads" d={arrowheads(points)} />
  <g class="token" style:offset-path="path('{trail}')">
    <Badge glyph={bySea ? SHIP : BANNER} {colour} figure="{model.monogramOf(regent)} {count}" />
  </g>
</g>

<style>
  .casing {
    stroke: var(--paper-raised);
    stroke-width: 9;
  }

  .trail {
    stroke: currentColor;
    stroke-width: 5;
  }

  .flight {
    stroke-dasharray: 3 9;
  }

  .heads {
    fill: currentColor;
    stroke: var(--ink);
  }

  .token {
    opacity: 0;
    offset-rotate: 0deg;
    offset-distance: 100%;
    animation: march 1.3s ease-in-out;
  }

  @keyframes march {
    from {
      offset-distance: 0%;
      opacity: 1;
    }

    85% {
      offset-distance: 100%;
      opacity: 1;
    }
  }
</style>
