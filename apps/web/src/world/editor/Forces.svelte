<!-- @component A regent's army, and the wars that he is in. -->
<script lang="ts">
  import { FULL_HEALTH } from '@leyline/rules/war'
  import { spaced } from '@leyline/rules/words'
  import Chip from '../../shell/Chip.svelte'
  import { changeRegent, setWar } from '../model/edits.ts'
  import { rulesetOf } from '../model/house-rules.ts'
  import { enemiesOf, nameOf, type WorldRegent } from '../model/world.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import Dropdown from './Dropdown.svelte'
  import NumberInput from './NumberInput.svelte'
  import ProvinceBox from './ProvinceBox.svelte'
  import RegentDropdown from './RegentDropdown.svelte'

  const { editor, regent }: { editor: EditorState; regent: WorldRegent } = $props()

  let kind = $state('infantry')

  const { id, units } = $derived(regent)
  const enemies = $derived(enemiesOf(editor.world, regent))

  function muster(army: WorldRegent['units']): void {
    editor.edit(changeRegent(id, { units: army }))
  }
</script>

<fieldset class="stack">
  <legend>Army <span class="muted">with health out of {FULL_HEALTH}</span></legend>
  <!-- A unit here has no id, so when one is removed the rows are made afresh, and no key meant for it reaches the next. -->
  {#each units as unit, place (`${place} of ${units.length}`)}
    {const text = $derived(`${unit.name ?? spaced(unit.kind)} in ${unit.in}`)}
    <div class="unit" role="group" aria-label={text}>
      <Chip {text} label="the {text}" onremove={() => muster(units.toSpliced(place, 1))} />
      <ProvinceBox
        label="Move to…"
        provinces={editor.world.provinces}
        onchoose={(to) => muster(units.with(place, { ...unit, in: to }))}
      />
      <NumberInput
        bare
        label="Health of the {text}"
        min={1}
        max={FULL_HEALTH}
        value={unit.health}
        onenter={(health) => muster(units.with(place, { ...unit, health }))}
      />
    </div>
  {/each}
  <div class="row">
    <Dropdown
      bare
      label="Kind of unit"
      value={kind}
      options={Object.keys(rulesetOf(editor.world).units)}
      onchoose={(chosen) => (kind = chosen)}
    />
    <ProvinceBox
      label="Add a unit in…"
      provinces={editor.world.provinces}
      onchoose={(place) => muster([...units, { kind, in: place, health: FULL_HEALTH, blessed: false }])}
    />
  </div>
</fieldset>
<fieldset class="row">
  <legend>At war with</legend>
  {#each enemies as enemy (enemy.id)}
    <Chip
      text={nameOf(enemy)}
      label="the war with {nameOf(enemy)}"
      onremove={() => editor.edit(setWar(id, enemy.id, false))}
    />
  {/each}
  {#key enemies}
    <RegentDropdown
      bare
      label="Add a war"
      nobody="Add an enemy…"
      value={null}
      regents={editor.world.regents.filter((other) => other !== regent && !enemies.includes(other))}
      onchoose={(enemy) => enemy !== null && editor.edit(setWar(id, enemy, true))}
    />
  {/key}
</fieldset>

<style>
  fieldset {
    gap: 0.4rem;
  }

  .unit {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 0.4rem;
    align-items: center;
  }

  span {
    font-weight: 400;
  }
</style>
