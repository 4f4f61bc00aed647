<script lang="ts">
  import { ORDER_PHASES, turnSchema } from '@leyline/rules/kernel'
  import type { Options } from '@leyline/rules/ruleset'
  import { readScenario } from '@leyline/scenario'
  import { optionsOf } from '../model/world.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import Dropdown from './Dropdown.svelte'
  import NumberInput from './NumberInput.svelte'

  const { editor }: { editor: EditorState } = $props()

  type Variant = Exclude<keyof Options, 'spectatorDelay'>
  type Value = Options[Variant]

  const VARIANTS: { [K in Variant]: [label: string, titles: [Options[K], string][]] } = {
    pace: [
      'Orders are given',
      [
        ['round', 'A round at a time'],
        ['season', 'A season at a time'],
      ],
    ],
    bidding: [
      'Bidding',
      [
        ['sealed', 'Sealed, with the orders'],
        ['declared', 'After actions are declared'],
      ],
    ],
    sources: [
      'Sources',
      [
        ['public', 'Known to all'],
        ['hidden', 'Hidden from rivals'],
      ],
    ],
    war: [
      'War',
      [
        ['full', 'Full: terrain, ships and stances'],
        ['simple', 'Simple: any march takes one round'],
      ],
    ],
    armies: [
      'Armies',
      [
        ['public', 'Known to all'],
        ['hidden', 'Seen only from near by'],
      ],
    ],
    forging: [
      'Forging a ley line',
      [
        ['standard', 'Standard'],
        ['discount', 'Discount: extensions and cheap hook-ups'],
        ['power', 'Power: every province on it is a tap'],
      ],
    ],
    upkeep: [
      'Ley line upkeep',
      [
        ['standard', 'Paid each turn'],
        ['power-up', 'Paid to power a line up'],
      ],
    ],
    review: [
      'Results',
      [
        [false, 'Published at once'],
        [true, 'Reviewed by the referee first'],
      ],
    ],
    referee: [
      'Referee',
      [
        ['host', 'A person'],
        ['none', 'None'],
      ],
    ],
  }

  const { start } = $derived(editor.world)
  const options = $derived(optionsOf(editor.world))

  function isPlayable(chosen: Options): boolean {
    try {
      readScenario({ options: chosen, provinces: {}, regents: {} })
      return true
    } catch {
      return false
    }
  }
</script>

{#each Object.keys(VARIANTS) as Variant[] as key (key)}
  {const titles = $derived(new Map<Value, string>(VARIANTS[key][1]))}
  {const offered = $derived([...titles.keys()].filter((value) => isPlayable({ ...options, [key]: value })))}
  {#if offered.length > 1}
    <Dropdown
      label={VARIANTS[key][0]}
      value={options[key]}
      options={offered}
      titleOf={(value) => titles.get(value) ?? ''}
      onchoose={(value) => editor.edit((world) => ({ ...world, options: { ...world.options, [key]: value } }))}
    />
  {/if}
{/each}
<div class="row" hidden={editor.isRunning}>
  <NumberInput
    label="First turn"
    min={1}
    max={turnSchema.maxValue}
    value={start.turn}
    onenter={(turn) => editor.edit((world) => ({ ...world, start: { ...start, turn } }))}
  />
  <Dropdown
    label="First phase"
    value={start.phase}
    options={ORDER_PHASES}
    onchoose={(phase) => editor.edit((world) => ({ ...world, start: { ...start, phase } }))}
  />
</div>
