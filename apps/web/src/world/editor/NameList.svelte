<!-- @component Names that are added by typing and removed by pressing. -->
<script lang="ts">
  import { nameSchema } from '@leyline/rules/kernel'
  import Chip from '../../shell/Chip.svelte'
  import TextInput from './TextInput.svelte'

  interface Props {
    legend: string
    /** The prompt of the box. */
    adding: string
    names: readonly string[]
    onchange: (names: string[]) => void
  }

  const { legend, adding, names, onchange }: Props = $props()
</script>

<fieldset class="row">
  <legend>{legend}</legend>
  {#each names as name, place (`${place} ${name}`)}
    <Chip text={name} label={name} onremove={() => onchange(names.toSpliced(place, 1))} />
  {/each}
  <TextInput
    bare
    label={adding}
    placeholder={adding}
    value=""
    schema={nameSchema}
    onenter={(name) => onchange([...names, name])}
  />
</fieldset>

<style>
  fieldset {
    gap: 0.4rem;
  }
</style>
