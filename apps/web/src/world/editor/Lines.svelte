<script lang="ts">
  import { lineColours } from '@leyline/chart'
  import type { ProvinceId } from '@leyline/rules/kernel'
  import { freeName, lineNameSchema } from '@leyline/rules/ley'
  import { faultOf } from '@leyline/rules/words'
  import FieldFault from '../../forms/FieldFault.svelte'
  import { changeRegent, mapLines } from '../model/edits.ts'
  import { leyOf, type WorldLine, type WorldLines } from '../model/world.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import RegentDropdown from './RegentDropdown.svelte'

  const { editor }: { editor: EditorState } = $props()

  let name = $state('')
  let fault = $state<string>()

  const wizards = $derived(
    editor.world.regents.filter(({ caster, lines = {} }) => caster?.kind === 'arcane' || Object.keys(lines).length > 0),
  )
  const wizard = $derived(wizards.find(({ id }) => id === editor.regent))
  const ancient = $derived(editor.world.ancientLines ?? {})
  const lines: WorldLines = $derived(wizard?.lines ?? {})
  const drawn = $derived(wizard ? leyOf(wizard).lines : [])
  const colours = $derived(lineColours(drawn))

  function add(wanted: string, line: WorldLine): void {
    if (wizard) editor.edit(changeRegent(wizard.id, { lines: { ...lines, [freeName(wanted, drawn)]: line } }))
  }

  function finish(event: SubmitEvent): void {
    event.preventDefault()
    const path = [...editor.path]
    const title = name.trim() || `${path[0]} to ${path.at(-1)}`
    const isTaken = !wizard && Object.hasOwn(ancient, title)
    fault = isTaken ? `There is already an ancient line called "${title}".` : faultOf(lineNameSchema, title)
    if (fault) return
    if (wizard) add(title, { path, stops: [], guards: [], active: true })
    else editor.edit((world) => ({ ...world, ancientLines: { ...ancient, [title]: { path } } }))
    name = ''
    editor.take('select')
  }

  function remove(gone: string): void {
    if (wizard)
      editor.edit(changeRegent(wizard.id, { lines: mapLines(lines, (line, title) => (title === gone ? null : line)) }))
    else {
      editor.edit((world) => ({
        ...world,
        ancientLines: Object.fromEntries(Object.entries(ancient).filter(([title]) => title !== gone)),
        regents: world.regents.map((regent) => ({
          ...regent,
          ancientLines: regent.ancientLines.filter((title) => title !== gone),
        })),
      }))
    }
  }

  function untapped(title: string, path: readonly ProvinceId[]): ProvinceId[] {
    return path
      .slice(1, -1)
      .filter((at) => !drawn.some((line) => line.kind === 'hook-up' && line.line === title && line.at === at))
  }
</script>

<RegentDropdown
  label="Whose lines"
  nobody="Nobody’s: ancient lines"
  value={wizard?.id ?? null}
  regents={wizards}
  onchoose={(id) => (editor.regent = id)}
/>
{#if wizards.length === 0}<p class="muted">
    Only an arcane caster can have lines of their own. Make one under Regents.
  </p>{/if}

{#each Object.entries<{ path: string[] } | { line: string; at: string }>(wizard ? lines : ancient) as [title, line] (title)}
  <div>
    <div class="row">
      <span class="swatch" style:background={colours.get(title) ?? 'var(--gold)'}></span>
      <b>{title}</b>
      <button type="button" class="small quiet danger" aria-label="Remove {title}" onclick={() => remove(title)}>
        Remove
      </button>
    </div>
    <div class="muted">{'path' in line ? line.path.join(' – ') : `Hook-up to ${line.line} at ${line.at}`}</div>
    <div class="row">
      {#each wizard && 'path' in line ? untapped(title, line.path) : [] as at (at)}
        <button type="button" class="small" onclick={() => add(`${at} hook-up`, { line: title, at, active: true })}>
          Hook up at {at}
        </button>
      {/each}
    </div>
  </div>
{/each}

{#if editor.tool === 'line'}
  <form class="card stack" onsubmit={finish}>
    <span role="status">{editor.path.join(' – ') || 'Pick its start on the map.'}</span>
    <label class="field">Line’s name <input bind:value={name} /></label>
    <FieldFault {fault} />
    <div class="row">
      <button class="primary" disabled={editor.path.length < 2}>Add the line</button>
      <button type="button" onclick={() => editor.take('select')}>Cancel</button>
    </div>
  </form>
{:else}
  <div><button type="button" onclick={() => editor.take('line')}>Draw a line</button></div>
{/if}
