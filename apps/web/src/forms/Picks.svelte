<!-- @component A list that grows from a menu, and shrinks as its entries are clicked. -->
<script lang="ts" generics="T">
  import Chip from '../shell/Chip.svelte'

  interface Props {
    label: string
    /** What the menu shows, if not its label. */
    prompt?: string
    choices: readonly T[]
    picked: readonly T[]
    nameOf: (choice: T) => string
    /** What tells two choices apart, if their names may not. */
    keyOf?: (choice: T) => string
    onchange: (picked: T[]) => void
  }

  const { label, prompt = label, choices, picked, nameOf, keyOf = nameOf, onchange }: Props = $props()

  const keys = $derived(picked.map(keyOf))
  const left = $derived(choices.filter((choice) => !keys.includes(keyOf(choice))))

  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const choice = left[menu.selectedIndex - 1]
    menu.selectedIndex = 0
    if (choice !== undefined) onchange([...picked, choice])
  }
</script>

{#if left.length + picked.length > 0}
  <div class="row">
    {#each picked.map(nameOf) as name, index (index)}
      <Chip text={name} label={name} onremove={() => onchange(picked.toSpliced(index, 1))} />
    {/each}
    {#if left.length > 0}
      <select aria-label={label} onchange={add}>
        <option>{prompt}…</option>
        {#each left as choice, index (index)}<option>{nameOf(choice)}</option>{/each}
      </select>
    {/if}
  </div>
{/if}

<style>
  div {
    gap: 0.3rem;
  }

  select {
    max-width: 100%;
  }
</style>
