<!-- @component One choice out of an offer, with those that would be refused set apart. -->
<script lang="ts">
  import type { Choice } from '@leyline/rules/orders'
  import { tokenOf, type FieldChoices } from './questions.ts'

  interface Props {
    label: string
    offer: FieldChoices
    value: unknown
    blank?: string | undefined
    onanswer: (value: unknown) => void
  }

  const { label, offer, value, blank = 'Choose…', onanswer }: Props = $props()
  const id = $props.id()

  const all = $derived([...offer.legal, ...offer.doubtful])
  /** A click on the map may name a province that was never offered. */
  const stray = $derived(
    typeof value === 'string' && !all.some((choice) => choice.value === value) ? [{ value, label: value }] : [],
  )
  const doubtful = $derived([...stray, ...offer.doubtful])

  function choose(token: string): void {
    onanswer([...all, ...stray].find((choice) => tokenOf(choice.value) === token)?.value)
  }
</script>

{#snippet options(choices: readonly Choice[])}
  {#each choices as choice, index (index)}
    <option value={tokenOf(choice.value)}>{choice.label}</option>
  {/each}
{/snippet}

<div class="field">
  <label for={id}>{label}</label>
  <select {id} bind:value={() => tokenOf(value), choose}>
    <option value={tokenOf(undefined)}>{all.length > 0 ? blank : 'Nothing to choose from'}</option>
    {@render options(offer.legal)}
    {#if doubtful.length > 0}
      <optgroup label="Not possible as things stand">{@render options(doubtful)}</optgroup>
    {/if}
  </select>
</div>

<style>
  select {
    width: 100%;
    min-width: 0;
  }
</style>
