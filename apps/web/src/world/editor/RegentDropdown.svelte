<script lang="ts">
  import type { RegentId } from '@leyline/rules/kernel'
  import { nameOf, type WorldRegent } from '../model/world.ts'
  import Dropdown from './Dropdown.svelte'

  interface Props {
    label: string
    value: RegentId | null
    regents: readonly WorldRegent[]
    /** What choosing nobody is called. */
    nobody?: string
    bare?: boolean
    onchoose: (regent: RegentId | null) => void
  }

  const { regents, nobody = 'Nobody', ...rest }: Props = $props()

  const names = $derived(new Map(regents.map((regent) => [regent.id, nameOf(regent)])))
</script>

<Dropdown
  {...rest}
  options={[null, ...names.keys()]}
  titleOf={(id) => (id === null ? nobody : (names.get(id) ?? id))}
/>
