<!-- @component A box for a number, a fraction or dice. It leaves what is typed as it is typed. -->
<script lang="ts">
  import type { Amount } from '@leyline/rules/homebrew'
  import { amountIn, amountText } from './amounts.ts'

  interface Props {
    label: string
    value: unknown
    blank?: string | undefined
    onenter: (amount: Amount | undefined) => void
  }

  const { label, value, blank, onenter }: Props = $props()

  let typed = $state('')
  const text = $derived((amountIn(typed) ?? '') === (value ?? '') ? typed : amountText(value))

  function enter(entered: string): void {
    typed = entered
    onenter(amountIn(entered))
  }
</script>

<label class="field">
  {label}
  <input autocomplete="off" size="6" maxlength="40" placeholder={blank} bind:value={() => text, enter} />
</label>

<style>
  input {
    width: 100%;
  }
</style>
