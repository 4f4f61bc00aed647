<script lang="ts">
  import { traced } from '@leyline/chart'
  import type { ProvinceId } from '@leyline/rules/kernel'
  import type { VisibleArea } from '../model.ts'

  interface Props {
    view: VisibleArea
    provinces: ReadonlySet<ProvinceId | null>
    kind: 'selected' | 'highlighted' | 'hovered' | 'reach'
  }

  const { view, provinces, kind }: Props = $props()

  const rings = $derived(
    view.regions.filter(({ id }) => provinces.has(id)).flatMap(({ shape }) => shape.filter((ring) => ring.length > 0)),
  )
</script>

<path class={kind} d={rings.map((ring) => `${traced([ring.map(view.project)])}z`).join('')} fill-rule="evenodd" />

<style>
  .hovered {
    fill: #fff2;
    stroke: var(--map-ink);
    stroke-width: 1.5;
  }

  .reach {
    fill: #58b84a40;
    stroke: var(--good);
    stroke-width: 1.5;
  }

  .highlighted {
    fill: #ffd75e38;
    stroke: var(--gold);
    stroke-width: 2.5;
  }

  .selected {
    fill: #fff2;
    stroke: var(--accent);
    stroke-width: 3.5;
  }
</style>
