<script lang="ts">
  import { PROVINCE_ATTRIBUTES } from '@leyline/rules/attributes'
  import { attributesUnder } from '@leyline/rules/editions'
  import { nameSchema } from '@leyline/rules/kernel'
  import { listed } from '@leyline/rules/words'
  import type { Province } from '@leyline/rules/world'
  import Chip from '../../shell/Chip.svelte'
  import { borderAsDrawn, changeProvince, setBorder, setCrossing } from '../model/edits.ts'
  import { resting } from '../model/gaps.ts'
  import { renameProvince } from '../model/renaming.ts'
  import AttributeFields from './AttributeFields.svelte'
  import type { EditorState } from './editor-state.svelte.ts'
  import NumberInput from './NumberInput.svelte'
  import TextInput from './TextInput.svelte'
  import Holdings from './Holdings.svelte'
  import ProvinceBox from './ProvinceBox.svelte'
  import Routes from './Routes.svelte'

  const { editor, province }: { editor: EditorState; province: Province } = $props()

  const USUAL_MILES = 100
  const { occupier, besieger, ...IN_PEACE } = PROVINCE_ATTRIBUTES
  const AT_WAR = { occupier, besieger }

  const { id } = $derived(province)
  const { regents } = $derived(editor.world)
  const others = $derived(editor.world.provinces.filter((other) => other !== province))
  const lost = $derived(resting(id, editor.world))

  function change(to: Partial<Province>): void {
    editor.edit(changeProvince(id, to))
  }
</script>

<AttributeFields
  attributes={attributesUnder(editor.edition, IN_PEACE)}
  homebrew={editor.homebrew}
  owner={province}
  {regents}
  labels={{ level: 'Province level' }}
  onchange={change}
>
  {#snippet wide()}<TextInput
      label="Name"
      value={province.name}
      schema={nameSchema}
      onenter={(to) => editor.renameProvince(id, to)}
    />{/snippet}
</AttributeFields>

<fieldset class="stack">
  <legend>Borders</legend>
  {#if province.borders.length + province.sea.length === 0}
    <p class="notice warning">No army or ley line can reach {id}.</p>
  {/if}
  <div class="row">
    {#each province.borders as other (other)}
      <Chip text={other} label="the border with {other}" onremove={() => editor.reshape(setBorder(id, other, false))} />
    {/each}
  </div>
  {#each province.sea as { to, miles } (to)}
    <div class="row">
      <NumberInput
        bare
        fractional
        min={0.1}
        max={null}
        label="Miles by sea to {to}"
        value={miles}
        onenter={(far) => editor.edit(setCrossing(id, to, far))}
      />
      miles by sea to
      <Chip text={to} label="the crossing to {to}" onremove={() => editor.edit(setCrossing(id, to, null))} />
    </div>
  {/each}
  <div class="row">
    <ProvinceBox
      label="Add a border"
      provinces={others}
      onchoose={(other) => editor.reshape(setBorder(id, other, true))}
    />
    <ProvinceBox
      label="Add a sea crossing"
      provinces={others}
      onchoose={(other) => editor.edit(setCrossing(id, other, USUAL_MILES))}
    />
    <button type="button" class="small" onclick={() => editor.reshape(borderAsDrawn([id], editor.chart))}>
      Border all that it touches
    </button>
  </div>
</fieldset>

<Holdings {editor} {province} />
<Routes {editor} {province} />
<AttributeFields attributes={AT_WAR} owner={province} {regents} onchange={change} />
<div>
  <button type="button" class="danger" onclick={() => editor.edit(renameProvince(id, null))}>
    Remove {province.name}
  </button>
  {#if lost.length > 0}<p class="fine">That also removes {listed(lost)}.</p>{/if}
</div>

<style>
  fieldset {
    gap: 0.4rem;
  }
</style>
