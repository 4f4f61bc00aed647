<!-- @component A box for a whole number, which says what is wrong with it. Empty, or with only a minus so far, it is null. -->
<script lang="ts">
  import FieldFault from './FieldFault.svelte'
  import { flawOfFigure, type NumberRange } from './figures.ts'

  let { label, value = $bindable(), ...bounds }: NumberRange & { label: string; value: number | null } = $props()

  const id = $props.id()
  const flaw = $derived(flawOfFigure(value, bounds))
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    type="number"
    min={bounds.min}
    max={bounds.max}
    aria-invalid={flaw !== undefined}
    aria-describedby={flaw && `${id}-flaw`}
    bind:value
  />
  <FieldFault id="{id}-flaw" fault={flaw} />
</div>

<style>
  [aria-invalid='true'] {
    border-color: var(--danger);
  }
</style>
