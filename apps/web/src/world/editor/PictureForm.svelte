<script lang="ts">
  import { LIMITS, MAP_IMAGE_TYPES } from '@leyline/protocol'
  import { clearPlaces } from '../model/edits.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import TextInput from './TextInput.svelte'

  const { editor }: { editor: EditorState } = $props()

  const { store } = $derived(editor)
  const { picture } = $derived(editor.draft)

  async function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? []
    input.value = ''
    if (!file) return
    if (file.size > LIMITS.mapImageBytes)
      return store.refuse(`${file.name} is larger than the limit of ${LIMITS.mapImageBytes / 2 ** 20} MB.`)
    const image =
      MAP_IMAGE_TYPES.some((type) => type === file.type) && (await createImageBitmap(file).catch(() => null))
    if (!image) return store.refuse(`${file.name} is not a PNG, JPEG, WebP, AVIF or GIF picture.`)
    store.setPicture({ file, url: URL.createObjectURL(file), width: image.width, height: image.height })
    image.close()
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
      <TextInput
        label="Width"
        type="number"
        min="0.001"
        max="1000000"
        step="any"
        required
        value={picture.width}
        onenter={(text) =>
          store.setPicture({
            ...picture,
            width: Number(text),
            height: (picture.height * Number(text)) / picture.width,
          })}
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
