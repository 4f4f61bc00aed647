<script lang="ts">
  import type { ProvinceId } from '@leyline/rules/kernel'
  import type { Province } from '@leyline/rules/world'
  import { folded, namesLike } from '../../shell/search.ts'

  const {
    label,
    provinces,
    onchoose,
  }: { label: string; provinces: readonly Province[]; onchoose: (province: ProvinceId) => void } = $props()

  const list = $props.id()
  const SUGGESTIONS = 12
  let text = $state('')

  const part = $derived(folded(text))
  const matches = $derived(
    namesLike(
      text,
      provinces.map(({ id }) => id),
    ),
  )

  function onchange(): void {
    const match = matches.find((id) => folded(id) === part)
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
