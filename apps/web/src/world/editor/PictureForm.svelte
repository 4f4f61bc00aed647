<script lang="ts">
  import { MAP_IMAGE_TYPES } from '@leyline/protocol'
  import { clearPlaces } from '../model/edits.ts'
  import { atWidth, measure } from '../picture.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import NumberInput from './NumberInput.svelte'

  const { editor }: { editor: EditorState } = $props()

  const { store } = $derived(editor)
  const { picture } = $derived(editor.draft)

  async function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? []
    input.value = ''
    if (!file) return
    const size = await measure(file)
    if (typeof size === 'string') store.refuse(size)
    else store.setPicture({ file, url: URL.createObjectURL(file), ...size })
  }

  function placeAfresh(): void {
    editor.edit(clearPlaces)
    editor.selected = null
    editor.take('place')
  }
</script>

<section class="stack">
  <h3>Your own map</h3>
  <label class="field">
    A picture to lay underneath <input type="file" accept={MAP_IMAGE_TYPES.join()} onchange={choose} />
  </label>
  {#if picture}
    <div class="row">
      <NumberInput
        fractional
        label="Width"
        min={0.001}
        max={1_000_000}
        value={picture.width}
        onenter={(width) => store.setPicture({ ...picture, ...atWidth(picture, width) })}
      />
      <button type="button" class="small" onclick={placeAfresh}>Place every province on it</button>
      <button type="button" class="small quiet" onclick={() => store.setPicture(null)}>
        Remove {picture.file.name}
      </button>
    </div>
  {/if}
</section>

<style>
  input {
    max-width: 100%;
  }
</style>
