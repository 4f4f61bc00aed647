<!-- @component One regent's troops or ships in a province. -->
<script lang="ts">
  import { BANNER, CHEVRON, SHIP, STAR } from '../glyphs.ts'
  import type { Army, MapModel } from '../model.ts'
  import Badge from './Badge.svelte'

  const { army, model, x, y }: { army: Army; model: MapModel; x: number; y: number } = $props()

  const { regent, count, isFleet, isCommanded, hasVeterans, stances = [], reported } = $derived(army)
</script>

<g transform="translate({x} {y})" data-army={regent} data-reported={reported}>
  <g class={{ reported }}>
    <Badge
      glyph={isFleet ? SHIP : BANNER}
      colour={model.colourOf(regent)}
      figure="{model.monogramOf(regent)} {count}"
    />
  </g>
  {#if isCommanded}<path d={STAR} transform="translate(-16 -9)" />{/if}
  {#if hasVeterans}<path d={CHEVRON} transform="translate(15 7)" />{/if}
  {#if reported ?? stances.length > 0}<text class="lettering" y="18">{reported ?? stances.join(', ')}</text>{/if}
</g>

<style>
  .reported {
    opacity: 0.55;
  }

  path {
    fill: #f0c64a;
    stroke: #43321f;
    stroke-width: 0.8;
  }

  text {
    font-size: 11px;
    font-style: italic;
  }
</style>
