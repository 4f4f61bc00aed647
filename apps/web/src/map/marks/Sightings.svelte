<script lang="ts">
  import { traced } from '@leyline/chart'
  import { type Calendar, dateName, turnName } from '@leyline/rules/kernel'
  import { EYE } from '../glyphs.ts'
  import type { MapModel } from '../model.ts'
  import type { SightingLabel } from './sighting-labels.ts'

  interface Props {
    labels: readonly SightingLabel[]
    model: MapModel
    calendar: Calendar | null
  }

  const { labels, model, calendar }: Props = $props()
</script>

{#each labels as { sighting: { between, when }, glimpse, eye, isDated } (JSON.stringify(between))}
  <g
    role="img"
    aria-label="A ley line crossed between {between.map(model.where).join(' and ')} in {dateName(when, calendar)}"
    data-sighting={between.join(' ')}
  >
    <path class="glimpse" d={traced([glimpse])} />
    {#if eye}
      <path class="eye" d={EYE} transform="translate({eye[0]} {eye[1]})" />
      {#if isDated}<text class="lettering" x={eye[0]} y={eye[1] + 18}>{turnName(when.turn, calendar)}</text>{/if}
    {/if}
  </g>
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
