<!-- @component The edition that the campaign plays, and whatever in its figures looks like another's. -->
<script lang="ts">
  import { isBlank, REGENT_ATTRIBUTES } from '@leyline/rules/attributes'
  import { editionOf, EDITIONS } from '@leyline/rules/editions'
  import { fillInRegents, setEdition } from '../model/editions.ts'
  import Dropdown from './Dropdown.svelte'
  import type { EditorState } from './editor-state.svelte.ts'

  const {
    editor,
    doubts,
    fixed = false,
  }: { editor: EditorState; doubts: readonly string[]; fixed?: boolean } = $props()

  const { world } = $derived(editor)
  const edition = $derived(editionOf(world))
  const { bloodline: usual, ...callings } = $derived(edition.usualFor({ caster: null, thief: false }))
  const lacksScores = $derived(world.regents.some(({ bloodline }) => bloodline === REGENT_ATTRIBUTES.bloodline.default))
  const lacking = $derived(
    (['classes', 'skills'] as const).filter(
      (key) => key in callings && world.regents.some((regent) => isBlank(regent[key])),
    ),
  )
  let bloodline = $derived(usual ?? 0)

  function fill(event: SubmitEvent): void {
    event.preventDefault()
    editor.edit(fillInRegents(bloodline))
  }
</script>

<Dropdown
  label="Edition"
  value={edition.id}
  options={fixed ? [edition.id] : EDITIONS.map(({ id }) => id)}
  titleOf={(id) => `${editionOf({ edition: id }).title}: ${id}`}
  onchoose={(id) => editor.edit(setEdition(id))}
/>
<p class="fine">{edition.summary}</p>
{#if doubts.length > 0}
  <form class="notice warning stack" aria-label="Figures to check" onsubmit={fill}>
    {#each doubts as doubt (doubt)}<p>{doubt}</p>{/each}
    {#if usual !== undefined && (lacksScores || lacking.length > 0)}
      <p class="fine">Enter them under Regents, or drop a table of regents here. Or begin with stand-ins:</p>
      <div class="row">
        {#if lacksScores}
          <label>
            Bloodline <input
              type="number"
              required
              min="1"
              max={REGENT_ATTRIBUTES.bloodline.most}
              bind:value={bloodline}
            />
          </label>
        {/if}
        <button class="small">
          Fill in {lacking.length > 0 ? `with usual ${lacking.join(' and ')}` : 'the scores'}
        </button>
      </div>
    {/if}
  </form>
{/if}

<style>
  form {
    gap: 0.35rem;
  }

  input {
    width: 4.5rem;
  }
</style>
