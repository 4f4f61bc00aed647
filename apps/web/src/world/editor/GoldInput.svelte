<!-- @component A box for a sum in GB, which takes 22.5, 22 1/2 or 22½. -->
<script lang="ts">
  import { decimalGold, goldText, writtenGoldSchema } from '@leyline/rules/kernel'
  import TextInput from './TextInput.svelte'

  interface Props {
    label: string
    value: number
    bare?: boolean
    max?: number
    onenter: (value: number) => unknown
  }

  const { value, max = 1000, onenter, ...rest }: Props = $props()

  const schema = $derived(writtenGoldSchema(0, max))
</script>

<TextInput
  {...rest}
  class="gold"
  {schema}
  value={goldText(value)}
  onenter={(text) => onenter(decimalGold(schema.parse(text)))}
/>
