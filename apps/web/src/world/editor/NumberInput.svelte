<script lang="ts">
  import { figureSchema } from '@leyline/rules/ruleset'
  import TextInput from './TextInput.svelte'

  interface Props {
    label: string
    value: number
    bare?: boolean
    min?: number
    max?: number | null
    onenter: (value: number) => void
  }

  const { min = 0, max = figureSchema.maxValue, onenter, ...rest }: Props = $props()
</script>

<TextInput type="number" required {min} {max} {...rest} onenter={(text) => onenter(Number(text))} />
