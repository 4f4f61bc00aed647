<!-- @component The line that is being drawn, and the corners that can be dragged. -->
<script lang="ts">
  import { distance, traced } from '@leyline/chart'
  import type { Point } from '@leyline/rules/world'
  import type { Camera } from '../../map/camera.svelte.ts'
  import Handle from '../../map/marks/Handle.svelte'
  import type { EditorState } from './editor-state.svelte.ts'

  const { editor, camera }: { editor: EditorState; camera: Camera } = $props()

  /** Pixels between two corners that can both be dragged. Closer in, there are more. */
  const APART = 26

  const { tool, tracing, province } = $derived(editor)
  const points = $derived(tracing.corners.map((corner) => camera.drawn.apply([...corner])))
  const handles = $derived.by(() => {
    const shown: Point[] = []
    if (tool !== 'reshape' || points.length > 0) return shown
    for (const corner of province?.shape?.flat() ?? [])
      if (shown.every((other) => distance(corner, other) * camera.drawn.k >= APART)) shown.push(corner)
    return shown
  })
</script>

{#if points.length > 0}<path
    class={{ ring: tool !== 'split' }}
    d={traced([points]) + (tool === 'split' ? '' : 'Z')}
  />{/if}
{#each points as [x, y], place (place)}<circle cx={x} cy={y} r="4" />{/each}
{#each handles as corner (String(corner))}
  <Handle at={corner} radius={7} {camera} ondrop={(to) => tracing.move(corner, to)} />
{/each}

<style>
  path,
  circle {
    fill: none;
    stroke: var(--focus);
    stroke-width: 2;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .ring {
    fill: var(--focus);
    fill-opacity: 0.15;
  }

  circle {
    fill: var(--paper);
  }
</style>
