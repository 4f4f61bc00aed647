<script lang="ts" generics="T extends string | boolean | null">
  import { capitalised, spaced } from '@leyline/rules/words'

  interface Props {
    label: string
    value: T
    options: readonly T[]
    titleOf?: (option: T) => string
    bare?: boolean
    onchoose: (value: T) => void
  }

  const {
    label,
    value,
    options,
    bare = false,
    onchoose,
    titleOf = (option) => capitalised(spaced(String(option ?? 'none'))),
  }: Props = $props()

  const id = $props.id()
  /** A long list is filled in only when it is about to be opened, since a table has one in every row. */
  let wanted = $state(false)
  const shown = $derived(wanted || options.length <= 100 ? options : [value])
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': bare }}>{label}</label>
  <select
    {id}
    bind:value={() => value, onchoose}
    onfocus={() => (wanted = true)}
    onpointerenter={() => (wanted = true)}
  >
    {#each shown as option (option)}<option value={option}>{titleOf(option)}</option>{/each}
  </select>
</div>

<style>
  div {
    position: relative;
    min-width: 0;
  }

  select {
    width: 100%;
  }
</style>
