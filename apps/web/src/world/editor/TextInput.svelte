<script lang="ts">
  import { faultOf } from '@leyline/rules/words'
  import type { HTMLInputAttributes } from 'svelte/elements'
  import type { z } from 'zod'
  import FieldFault from '../../forms/FieldFault.svelte'

  interface Props extends HTMLInputAttributes {
    label: string
    value: string | number | null | undefined
    /** In a table or a row, where the label is heard and not seen. */
    bare?: boolean
    schema?: z.ZodType
    /** A string in return says why the text was not taken. */
    onenter: (text: string) => unknown
  }

  const { label, value, bare = false, schema, onenter, ...attributes }: Props = $props()

  const id = $props.id()
  const shown = $derived(String(value ?? ''))
  let refused = $state.raw<{ fault: string; over: string } | null>(null)
  const fault = $derived(refused?.over === shown ? refused.fault : undefined)

  /** The box always ends up showing the world's own value, and says so if that is not what was typed. */
  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    // A number box gives no text at all for what it cannot read.
    const text = input.validity.badInput ? 'NaN' : input.value.trim()
    const problem = text === shown ? undefined : ((schema && faultOf(schema, text)) ?? onenter(text))
    refused = typeof problem === 'string' ? { fault: `${problem} It was not changed.`, over: shown } : null
    input.value = shown
  }
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': bare }}>{label}</label>
  <input
    {...attributes}
    {id}
    value={shown}
    aria-describedby={fault && `${id}-fault`}
    {onchange}
    oninput={() => (refused = null)}
    onblur={({ currentTarget }) => (currentTarget.value = shown)}
  />
  <FieldFault id="{id}-fault" {fault} />
</div>

<style>
  div {
    position: relative;
  }

  input:not([type]) {
    width: 100%;
  }

  input[type='number'],
  input.gold {
    width: 4.2rem;
  }
</style>
