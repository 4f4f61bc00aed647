<script lang="ts">
  import { layOut } from '@leyline/chart/layout'
  import { isFullWar } from '@leyline/rules/ruleset'
  import Atlas from '../../map/Atlas.svelte'
  import { isolatedIn, armiesIn, leyOf, optionsOf, standardsOf } from '../model/world.ts'
  import type { EditorState, Tool } from './editor-state.svelte.ts'
  import Trace from './Trace.svelte'

  const { editor }: { editor: EditorState } = $props()

  const TOOLS: [Tool, string][] = [
    ['select', 'Select'],
    ['add', 'Add provinces'],
    ['border', 'Borders'],
    ['place', 'Place'],
    ['draw', 'Draw'],
    ['reshape', 'Reshape'],
    ['split', 'Split'],
    ['merge', 'Merge'],
  ]

  const { world, tool, province, tracing } = $derived(editor)
  const corners = $derived(tracing.corners.length)
  const isTracing = $derived(tool === 'draw' || (province !== undefined && (tool === 'reshape' || tool === 'split')))
  const wizards = $derived(
    world.regents.filter(({ id }) => editor.tab !== 'Ley lines' || editor.regent === null || id === editor.regent),
  )
  const isolated = $derived(isolatedIn(world).map(({ id }) => id))
  // Where much of the map is cut off, marking it all would only hide the rest.
  const highlighted = $derived(
    tool === 'border' ? (province?.borders ?? isolated) : isolated.length <= world.provinces.length / 5 ? isolated : [],
  )
  const hints: Record<Tool, string> = $derived({
    select: province ? `Drag the ring to move ${province.id}.` : 'Pick a province to change it.',
    add: 'Click where the new province lies.',
    border: province
      ? `Pick a province to join it to ${province.id} or part them. Pick ${province.id} when done.`
      : 'Pick a province to change its borders. Those in gold have none.',
    place: editor.toPlace
      ? `Click where ${editor.toPlace.id} lies.`
      : 'Every province has a place. Select one to place it again.',
    line: 'Pick the line’s start, any bends, and its end.',
    draw: `Click the corners of ${tracing.shapeless ?? 'a new province'}. Overlap its neighbours, and it will fit them.`,
    reshape: province
      ? `Drag a corner of ${province.id}, or click around land to add or cut.`
      : 'Pick a province to reshape.',
    split: province ? `Click a line across ${province.id}.` : 'Pick a province to split.',
    merge: province
      ? `Pick the province that ${province.id} takes in.`
      : 'Pick the province that is to take in another.',
  })
</script>

<div class="row tools" role="group" aria-label="Map tools">
  {#each TOOLS as [each, title] (each)}
    <button type="button" class="small" aria-pressed={tool === each} onclick={() => editor.take(each)}>{title}</button>
  {/each}
  <span class="muted" role="status">{hints[tool]}</span>
</div>
<div class="map">
  {#if isTracing && corners > 0}
    <div class="row finish" role="group" aria-label="The line being drawn">
      {#if tool === 'draw'}
        <button type="button" class="small primary" disabled={corners < 3} onclick={() => tracing.draw()}>
          Finish the outline
        </button>
      {:else if province && tool === 'split'}
        <button type="button" class="small primary" disabled={corners < 2} onclick={() => tracing.split(province.id)}>
          Split along the line
        </button>
      {:else if province}
        <button type="button" class="small primary" disabled={corners < 3} onclick={() => tracing.addTo(province.id)}>
          Add this land
        </button>
        <button type="button" class="small" disabled={corners < 3} onclick={() => tracing.cutFrom(province.id)}>
          Cut it away
        </button>
      {/if}
      <button type="button" class="small" data-repeats onclick={() => tracing.back()}>Back a corner</button>
      <button type="button" class="small" onclick={() => editor.take(tool)}>Cancel</button>
    </div>
  {/if}
  <Atlas
    {layOut}
    provinces={world.provinces}
    regents={standardsOf(world)}
    armies={armiesIn(world, editor.ruleset)}
    fullWar={isFullWar(optionsOf(world))}
    homebrew={editor.homebrew}
    ley={wizards.map(leyOf).filter(({ lines }) => lines.length > 0)}
    ancientLines={Object.entries(world.ancientLines ?? {}).map(([name, { path }]) => ({ name, path }))}
    selected={province?.id}
    {highlighted}
    draft={editor.path}
    background={editor.draft.picture}
    onpick={(id) => editor.pickProvince(id)}
    onplace={tool === 'add' || tool === 'place' || isTracing ? (at) => editor.pickPoint(at) : undefined}
    onmove={tool === 'select' ? (id, to) => editor.move(id, to) : undefined}
  >
    {#snippet marks(camera)}<Trace {editor} {camera} />{/snippet}
  </Atlas>
</div>

<style>
  .tools {
    gap: 0.25rem;
    padding: 0.4rem;

    span {
      margin-left: 0.4rem;
      font-size: 0.92rem;
    }
  }

  .finish {
    position: absolute;
    inset: auto 3.5rem 2.8rem 0.5rem;
    z-index: 1;
    gap: 0.25rem;
    width: fit-content;
  }

  .map {
    position: relative;
    flex: 1;
    min-height: 0;
  }
</style>
