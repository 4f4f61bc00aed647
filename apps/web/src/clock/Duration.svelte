<!-- @component A length of time, as a number and a unit. -->
<script lang="ts">
  import FieldFault from '../forms/FieldFault.svelte'

  interface Props {
    label: string
    value: string
    fault?: string | undefined
    onchange: (duration: string) => void
  }

  const { label, value, fault, onchange }: Props = $props()
  const id = $props.id()

  const UNITS = { s: 'seconds', m: 'minutes', h: 'hours', d: 'days', w: 'weeks' }

  const amount = $derived(Number.parseFloat(value))
  const unit = $derived(/[a-z]/.exec(value.toLowerCase())?.[0] ?? 's')
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      type="number"
      min="0"
      step="any"
      required
      value={Number.isNaN(amount) ? '' : amount}
      onchange={({ currentTarget }) => onchange(`${currentTarget.value && Number(currentTarget.value)}${unit}`)}
    />
    <select
      aria-label="{label}: unit"
      bind:value={() => unit, (chosen) => onchange(`${Number.isNaN(amount) ? '' : amount}${chosen}`)}
    >
      {#each Object.entries(UNITS) as [letter, name] (letter)}<option value={letter}>{name}</option>{/each}
    </select>
  </div>
  <FieldFault {fault} />
</div>
