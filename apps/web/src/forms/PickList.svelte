<!-- @component Some out of many: each that is picked is a chip, and a menu adds another. -->
<script lang="ts">
  import Chip from '../shell/Chip.svelte'

  interface Props {
    label: string
    titles: ReadonlyMap<string, string>
    picked: readonly string[]
    onchange: (picked: string[]) => void
  }

  const { label, titles, picked, onchange }: Props = $props()

  const others = $derived(
    [...titles].filter(([key]) => !picked.includes(key)).sort(([, a], [, b]) => a.localeCompare(b)),
  )

  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const { value } = menu
    menu.value = ''
    if (value !== '') onchange([...picked, value])
  }
</script>

<fieldset class="row">
  <legend>{label}</legend>
  {#each picked as key (key)}
    {const text = $derived(titles.get(key) ?? key)}
    <Chip {text} label={text} onremove={() => onchange(picked.filter((other) => other !== key))} />
  {/each}
  <select aria-label="Add to {label}" onchange={add}>
    <option value="">Add…</option>
    {#each others as [key, title] (key)}<option value={key}>{title}</option>{/each}
  </select>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    gap: 0.3rem;
  }

  select {
    width: 7rem;
  }
</style>
