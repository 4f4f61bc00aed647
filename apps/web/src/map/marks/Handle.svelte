<script lang="ts">
  import { distance } from '@leyline/chart'
  import type { Point } from '@leyline/rules/world'
  import type { Camera } from '../camera.svelte.ts'

  const {
    at,
    radius = 18,
    camera,
    ondrop,
  }: { at: Point; radius?: number; camera: Camera; ondrop: (to: Point) => void } = $props()

  const SLIP = 6
  let held = $state.raw<Point | null>(null)
  const [x, y] = $derived(camera.drawn.apply([...(held ?? at)]))

  function lift(event: PointerEvent & { currentTarget: Element }): void {
    event.currentTarget.setPointerCapture(event.pointerId)
    held = at
  }

  function drop(): void {
    if (held && distance(held, at) * camera.live.k > SLIP) ondrop(held)
    held = null
  }
</script>

<circle
  data-handle
  role="presentation"
  cx={x}
  cy={y}
  r={radius}
  onpointerdown={lift}
  onpointermove={(event) => (held &&= camera.under(event))}
  onpointerup={drop}
  onpointercancel={() => (held = null)}
/>

<style>
  circle {
    fill: color-mix(in srgb, var(--accent) 18%, transparent);
    stroke: var(--accent);
    stroke-dasharray: 3 4;
    stroke-width: 2;
    cursor: move;
    pointer-events: all;
  }
</style>
