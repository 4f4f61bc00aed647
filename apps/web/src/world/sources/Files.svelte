<script lang="ts">
  import { numbered } from '../model/edits.ts'
  import type { DraftStore } from '../draft-store.svelte.ts'

  const { store }: { store: DraftStore } = $props()

  let cells = $state('')

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])]
    input.value = ''
    if (files.length > 0) void store.add(files)
  }

  function readCells(event: SubmitEvent): void {
    event.preventDefault()
    void store.add([
      new File(
        [cells],
        numbered(
          'Pasted cells ',
          store.sources.files.map(({ name }) => name),
        ),
      ),
    ])
    cells = ''
  }
</script>

<label class={['drop', { roomy: !store.draft }]}>
  <input class="visually-hidden" type="file" multiple onchange={choose} />
  <b>Drop files here, or choose them</b>
  <span class="muted">Tables (CSV, XLSX, ODS), a map (SVG, GeoJSON, TopoJSON, Azgaar’s JSON) or a scenario</span>
</label>
{#each store.sources.files as file (file)}
  <div class="row file">
    <span>{file.name}</span>
    <button type="button" class="small quiet" aria-label="Remove {file.name}" onclick={() => store.remove(file)}>
      Remove
    </button>
  </div>
{/each}
<details open={!store.draft}>
  <summary>Paste from a spreadsheet</summary>
  <form class="stack" onsubmit={readCells}>
    <textarea
      aria-label="Cells, with their row of headings"
      placeholder="Cells, with their row of headings"
      rows="3"
      wrap="off"
      required
      bind:value={cells}></textarea>
    <div><button>Read the cells</button></div>
  </form>
</details>

<style>
  .drop {
    position: relative;
    display: grid;
    padding: var(--gap);
    border: 2px dashed var(--rule-strong);
    border-radius: var(--radius);
    background: var(--paper);
    text-align: center;
    cursor: pointer;

    &:hover,
    &:focus-within {
      border-color: var(--focus);
    }
  }

  .roomy {
    padding-block: 2.5rem;
  }

  .file {
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  form {
    margin-top: 0.4rem;
  }
</style>
