<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'

  interface Props extends HTMLInputAttributes {
    label: string
    value: string | number | null | undefined
    /** In a table or a row, where the label is heard and not seen. */
    bare?: boolean
    onenter: (text: string) => void
  }

  const { label, value, bare = false, onenter, ...attributes }: Props = $props()

  /** The box always ends up showing the world's own value, whether or not the edit was made. */
  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const text = input.value.trim()
    if (!input.reportValidity()) return
    if (text !== String(value ?? '')) onenter(text)
    input.value = String(value ?? '')
  }
</script>

<label class="field">
  <span class={{ 'visually-hidden': bare }}>{label}</span>
  <input
    {...attributes}
    value={value ?? ''}
    {onchange}
    onblur={({ currentTarget }) => (currentTarget.value = String(value ?? ''))}
  />
</label>

<style>
  label {
    position: relative;
  }

  input:not([type]) {
    width: 100%;
  }

  input[type='number'] {
    width: 4.2rem;
  }
</style>
