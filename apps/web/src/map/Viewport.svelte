<script lang="ts">
  import type { Chart } from '@leyline/chart'
  import type { ProvinceId } from '@leyline/rules/kernel'
  import type { Point } from '@leyline/rules/world'
  import { untrack, type Snippet } from 'svelte'
  import type { Camera } from './camera.svelte.ts'
  import Compass from './Compass.svelte'

  interface Props {
    camera: Camera
    chart: Chart
    home: readonly Point[]
    inert: boolean
    cursor: 'crosshair' | 'pointer' | 'grab'
    /** `mark` is the province whose seal was hit, if any. */
    onchoose: (point: Point, mark: ProvinceId | undefined) => void
    onpoint: (point: Point | null) => void
    children: Snippet
  }

  const { camera, chart, home, inert, cursor, onchoose, onpoint, children }: Props = $props()

  const STEP = 60
  const KEYS = new Map<string, (step: number) => void>([
    ['ArrowLeft', (step) => camera.pan(-step, 0)],
    ['ArrowRight', (step) => camera.pan(step, 0)],
    ['ArrowUp', (step) => camera.pan(0, -step)],
    ['ArrowDown', (step) => camera.pan(0, step)],
    ['+', () => camera.magnify(1.4)],
    ['=', () => camera.magnify(1.4)],
    ['-', () => camera.magnify(1 / 1.4)],
    ['0', () => camera.fit(chart)],
    ['Enter', () => onchoose(camera.centre, undefined)],
  ])

  $effect(() => {
    if (camera.width === 0) return
    camera.limitTo(chart)
    if (!camera.steered) untrack(() => camera.open(chart, home))
  })

  function onkeydown(event: KeyboardEvent): void {
    const act = KEYS.get(event.key)
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    act(event.shiftKey ? STEP / 5 : STEP)
    onpoint(camera.centre)
  }

  function onclick(event: MouseEvent): void {
    const target = event.target as SVGElement
    if (!target.closest('[data-handle]')) onchoose(camera.under(event), target.dataset.province)
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application handles its own keys) -->
<div
  class="viewport"
  role="application"
  aria-label="Map"
  aria-roledescription="map; arrows pan, plus and minus zoom, Enter picks the centre"
  tabindex="0"
  {inert}
  style:cursor
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  {@attach camera.attach}
  {onclick}
  {onkeydown}
  onpointermove={(event) => event.pointerType === 'mouse' && event.buttons === 0 && onpoint(camera.under(event))}
  onpointerleave={() => onpoint(null)}
>
  <Compass />
  <div class="sheet" style:transform={camera.slide}>
    {#if camera.width > 0}{@render children()}{/if}
  </div>
</div>

<style>
  .viewport {
    position: absolute;
    inset: 0;
    overflow: clip;
    outline-offset: -2px;
    background: var(--map-sea);
    box-shadow: inset 0 0 5rem light-dark(#6b552b38, #000a);
    touch-action: none;
    user-select: none;

    &:focus-visible::after {
      content: '';
      position: absolute;
      inset: calc(50% - 9px);
      border: 3px solid var(--focus);
      border-radius: 50%;
      box-shadow: 0 0 0 2px var(--paper-raised);
      pointer-events: none;
    }
  }

  .sheet {
    position: absolute;
    inset: 0;
    transform-origin: 0 0;
    will-change: transform;
  }
</style>
