<script lang="ts">
  import { figureSchema } from '@leyline/rules/ruleset'
  import { faultOf } from '@leyline/rules/words'
  import { z } from 'zod'
  import TextInput from './TextInput.svelte'

  interface Props {
    label: string
    value: number | undefined
    bare?: boolean
    placeholder?: string
    min?: number
    max?: number | null
    fractional?: boolean
    onenter: (value: number) => unknown
    /** Given only if it may be left empty. */
    onempty?: () => unknown
  }

  const { min = 0, max = figureSchema.maxValue, fractional = false, onenter, onempty, ...rest }: Props = $props()

  function enter(text: string): unknown {
    if (text === '' && onempty) return onempty()
    const figure = text === '' ? NaN : Number(text)
    return faultOf((fractional ? z.number() : z.int()).min(min).max(max ?? Infinity), figure) ?? onenter(figure)
  }
</script>

<TextInput type="number" step={fractional ? 'any' : 1} {min} {max} {...rest} onenter={enter} />
