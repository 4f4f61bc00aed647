<!-- @component A box for a sum in GB, which takes 22.5, 22 1/2 or 22½. Empty or unreadable, it is null. -->
<script lang="ts">
  import { goldIn, goldText, writtenGoldSchema } from '@leyline/rules/kernel'
  import { faultOf } from '@leyline/rules/words'
  import FieldFault from './FieldFault.svelte'

  interface Props {
    label: string
    value: number | null
    min: number
    max: number
    /** Told what is wrong with the text, or that nothing is any longer. */
    onflaw?: (flaw: string | undefined) => void
  }

  let { label, value = $bindable(), min, max, onflaw }: Props = $props()

  const id = $props.id()
  let typed = $state<string | null>(null)
  const standing = $derived(value ? goldText(value) : '')
  /** What was typed stays as it is, unless the value has changed under it. */
  const text = $derived(typed !== null && (goldIn(typed) ?? 0) === (value ?? 0) ? typed : standing)
  const flaw = $derived(text.trim() ? faultOf(writtenGoldSchema(min, max), text) : undefined)

  function enter(to: string): void {
    typed = to
    value = goldIn(to) ?? null
  }

  $effect(() => onflaw?.(flaw))
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    class="gold"
    autocomplete="off"
    placeholder="0"
    aria-invalid={flaw !== undefined}
    aria-describedby={flaw && `${id}-flaw`}
    bind:value={() => text, enter}
    {@attach (input) => input.setCustomValidity(flaw ?? '')}
  />
  <FieldFault id="{id}-flaw" fault={flaw} />
</div>
