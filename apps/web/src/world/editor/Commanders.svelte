<!-- @component Who commands each of a regent's named armies. -->
<script lang="ts">
  import { changeRegent } from '../model/edits.ts'
  import { nameOf, type WorldRegent } from '../model/world.ts'
  import Dropdown from './Dropdown.svelte'
  import type { EditorState } from './editor-state.svelte.ts'

  const { editor, regent }: { editor: EditorState; regent: WorldRegent } = $props()

  /** A lieutenant's name, or else `true` for the regent and `false` for nobody. */
  type Leader = string | boolean

  const { id, units, lieutenants, commanders = [] } = $derived(regent)
  const armies = $derived(new Set(units.flatMap(({ army }) => army ?? [])))

  function leaderOf(army: string): Leader {
    const commander = commanders.find((each) => each.army === army)
    return commander ? (commander.lieutenant ?? true) : false
  }

  /** Nobody commands two armies. */
  function appoint(army: string, leader: Leader): void {
    const others = commanders.filter((each) => each.army !== army && leaderOf(each.army) !== leader)
    const named = leader === false ? [] : [{ army, lieutenant: leader === true ? null : leader }]
    editor.edit(changeRegent(id, { commanders: [...others, ...named] }))
  }
</script>

{#each armies as army (army)}
  <Dropdown
    label="Commander of {army}"
    value={leaderOf(army)}
    options={[...new Set<Leader>([false, true, ...lieutenants, leaderOf(army)])]}
    titleOf={(leader) => (typeof leader === 'string' ? leader : leader ? nameOf(regent) : 'Nobody')}
    onchoose={(leader) => appoint(army, leader)}
  />
{/each}
