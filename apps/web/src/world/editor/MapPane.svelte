<script lang="ts">
  import Atlas from '../../map/Atlas.svelte'
  import { layOut } from '../../map/chart/layout.ts'
  import { isolatedIn, leyOf, standardsOf } from '../model/world.ts'
  import type { EditorState, Tool } from './editor-state.svelte.ts'

  const { editor }: { editor: EditorState } = $props()

  const TOOLS: [Tool, string][] = [
    ['select', 'Select'],
    ['add', 'Add provinces'],
    ['border', 'Borders'],
    ['place', 'Place'],
  ]

  const { world, tool, province } = $derived(editor)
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
  })
</script>

<div class="row tools" role="group" aria-label="Map tools">
  {#each TOOLS as [each, title] (each)}
    <button type="button" class="small" aria-pressed={tool === each} onclick={() => editor.take(each)}>{title}</button>
  {/each}
  <span class="muted" role="status">{hints[tool]}</span>
</div>
<div class="map">
  <Atlas
    {layOut}
    provinces={world.provinces}
    regents={standardsOf(world)}
    homebrew={editor.homebrew}
    ley={wizards.map(leyOf).filter(({ lines }) => lines.length > 0)}
    ancientLines={Object.entries(world.ancientLines ?? {}).map(([name, { path }]) => ({ name, path }))}
    selected={province?.id}
    {highlighted}
    draft={editor.path}
    background={editor.draft.picture}
    onpick={(id) => editor.pickProvince(id)}
    onplace={tool === 'add' || tool === 'place' ? (at) => editor.pickPoint(at) : undefined}
    onmove={tool === 'select' ? (id, to) => editor.move(id, to) : undefined}
  />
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

  .map {
    flex: 1;
    min-height: 0;
  }
</style>
