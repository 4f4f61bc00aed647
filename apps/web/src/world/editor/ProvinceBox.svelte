<script lang="ts">
  import type { ProvinceId } from '@leyline/rules/kernel'
  import type { Province } from '@leyline/rules/world'

  const {
    label,
    provinces,
    onchoose,
  }: { label: string; provinces: readonly Province[]; onchoose: (province: ProvinceId) => void } = $props()

  const list = $props.id()
  const SUGGESTIONS = 12
  let text = $state('')

  const part = $derived(text.trim().toLowerCase())
  const matches = $derived(part ? provinces.map(({ id }) => id).filter((id) => id.toLowerCase().includes(part)) : [])

  function onchange(): void {
    const match = matches.find((id) => id === text) ?? matches.find((id) => id.toLowerCase() === part)
    if (match === undefined) return
    text = ''
    onchoose(match)
  }
</script>

<input
  aria-label={label}
  placeholder={label}
  {list}
  aria-invalid={part !== '' && matches.length === 0}
  bind:value={text}
  {onchange}
/>
<datalist id={list}>
  {#each matches.slice(0, SUGGESTIONS) as id (id)}<option value={id}></option>{/each}
</datalist>

<style>
  input {
    width: 9rem;
    min-height: 1.75rem;
    padding-block: 0;
  }
</style>
