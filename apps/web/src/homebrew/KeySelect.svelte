<!-- @component One of some keys, each shown by its title. -->
<script lang="ts">
  import Select from '../forms/Select.svelte'

  interface Props {
    label: string
    titles: Iterable<readonly [key: unknown, title: string]>
    value: unknown
    blank?: string | undefined
    onanswer: (value: unknown) => void
  }

  const { titles, ...rest }: Props = $props()

  const legal = $derived([...titles].map(([value, label]) => ({ value, label })))
</script>

<Select offer={{ legal, doubtful: [] }} {...rest} />
