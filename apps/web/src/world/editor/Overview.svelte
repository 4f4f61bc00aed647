<script lang="ts">
  import { nameSchema } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import { sort } from 'd3-array'
  import LongList from '../LongList.svelte'
  import { borderAsDrawn } from '../model/edits.ts'
  import { isolatedIn, scenarioFrom } from '../model/world.ts'
  import SaveButtons from '../SaveButtons.svelte'
  import ColumnQuestions from '../sources/ColumnQuestions.svelte'
  import Files from '../sources/Files.svelte'
  import MapQuestions from '../sources/MapQuestions.svelte'
  import NameQuestions from '../sources/NameQuestions.svelte'
  import { freshSeed } from '../sources/seed.ts'
  import type { WorldCheck } from '../worker.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import EditionChoice from './EditionChoice.svelte'
  import TextInput from './TextInput.svelte'
  import PictureForm from './PictureForm.svelte'
  import Totals from './Totals.svelte'

  /** More than these are usually another program's own, and are folded away. */
  const FEW_COLUMNS = 3

  const { editor, check }: { editor: EditorState; check: WorldCheck | undefined } = $props()

  let seed = $state(freshSeed())

  const { store, world } = $derived(editor)
  const { report, edited } = $derived(editor.draft)
  const isolated = $derived(isolatedIn(world).map(({ id }) => id))
  const answered = $derived(new Set(store.sources.choices.columns?.map(({ column }) => column)))
  const isAnswered = $derived(answered.size > 0)
  let showsColumns = $derived(isAnswered)
  const readColumns = $derived(sort(report?.readColumns ?? [], ({ column }) => !answered.has(column)))
  // The importer's warnings already cover the rules that the world broke as it was read.
  const broken = $derived(report && !edited ? [] : (check?.warnings ?? []))
</script>

{#snippet warnings(title: string, items: readonly string[])}
  {#if items.length > 0}
    <details class="notice warning" open>
      <summary><b>{title} ({items.length})</b></summary>
      <LongList {items} first={4} />
    </details>
  {/if}
{/snippet}

<TextInput
  label="Campaign’s name"
  schema={nameSchema}
  value={world.name}
  onenter={(name) => editor.edit((old) => ({ ...old, name }))}
/>
{#if world.regents.length > 0}<EditionChoice
    {editor}
    doubts={editor.isRunning ? [] : (check?.doubts ?? [])}
    fixed={editor.isRunning}
  />{/if}
<Totals totals={check?.totals} />

{#if !editor.isRunning && check?.totals.holdings === 0 && world.provinces.length > 0}
  <section class="notice stack">
    <span>Nobody holds anything yet. Scatter holdings and wizards fairly, and the map is ready to play.</span>
    <div class="row">
      <input aria-label="Seed" size="8" bind:value={seed} />
      <button type="button" onclick={() => store.scatter(world, seed)}>Scatter holdings</button>
    </div>
  </section>
{/if}

{#if isolated.length > 0}
  <details class="notice warning">
    <summary><b>{counted(isolated.length, 'province')} with no borders</b></summary>
    <p>No army or ley line can reach them.</p>
    <button type="button" class="small" onclick={() => editor.reshape(borderAsDrawn(isolated, editor.chart))}>
      Give them the borders that the map shows
    </button>
    <LongList items={isolated}>
      {#snippet each(id)}<button type="button" class="small quiet" onclick={() => editor.open(id)}>
          {id}
        </button>{/snippet}
    </LongList>
  </details>
{/if}

{#if report}
  <MapQuestions {store} {report} />
  {#if report.unknownColumns.length > 0}
    <details class="notice" open={report.unknownColumns.length <= FEW_COLUMNS}>
      <summary><b>{counted(report.unknownColumns.length, 'column')} left out</b></summary>
      <p>You need do nothing, unless the game should read one of these.</p>
      <ColumnQuestions {store} columns={report.unknownColumns} />
    </details>
  {/if}
  {#if readColumns.length > 0}
    <details bind:open={showsColumns}>
      <summary>How the columns were read</summary>
      {#if showsColumns}<ColumnQuestions {store} columns={readColumns} title="" />{/if}
    </details>
  {/if}
  {@render warnings('Warnings from the files', report.warnings)}
  <NameQuestions {store} names={report.unmatchedNames} provinces={world.provinces} />
{/if}
{@render warnings('Against the rules, and kept', broken)}

<section class="stack">
  <h3>Files</h3>
  <Files {store} />
</section>
{#if !editor.isRunning}<PictureForm {editor} />{/if}
<section class="stack">
  <h3>{editor.isRunning ? 'Export, to change in a spreadsheet' : 'Save it for later'}</h3>
  <SaveButtons name={world.name} scenario={() => scenarioFrom(world)} onsaved={() => (store.exported = editor.draft)} />
</section>
