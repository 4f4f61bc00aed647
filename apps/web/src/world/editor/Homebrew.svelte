<script lang="ts">
  import type { Homebrew } from '@leyline/rules/homebrew'
  import HomebrewEditor from '../../homebrew/HomebrewEditor.svelte'
  import { HOMEBREW_FORM } from '../../storage/contents.ts'
  import { StoredValue } from '../../storage/local.ts'
  import { nameOf, type EditedWorld } from '../model/world.ts'
  import type { EditorState } from './editor-state.svelte.ts'

  const { editor }: { editor: EditorState } = $props()

  const { world, ruleset } = $derived(editor)
  const key = $derived(editor.draft.key)
  const form = $derived(new StoredValue(`homebrew of ${key}`, HOMEBREW_FORM, null))
  const setting = $derived({
    ruleset,
    provinces: new Map(world.provinces.map((province) => [province.id, province])),
    regents: world.regents.map((regent) => ({ ...regent, name: nameOf(regent) })),
  })

  function revise(_: unknown, homebrew: Homebrew, isOfForm: boolean): void {
    if (editor.edit((old) => ({ ...old, homebrew }) as EditedWorld) && isOfForm) form.value = null
  }
</script>

<section class="stack">
  <h3>Homebrew</h3>
  <HomebrewEditor name={world.name} {setting} {form} onrevise={revise} />
</section>
