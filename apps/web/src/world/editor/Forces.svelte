<!-- @component A regent's army, and the wars that he is in. -->
<script lang="ts">
  import { nameSchema } from '@leyline/rules/kernel'
  import { isFullWar } from '@leyline/rules/ruleset'
  import { FULL_HEALTH, isShip, kindsOfUnit } from '@leyline/rules/war'
  import { faultOf, spaced } from '@leyline/rules/words'
  import Chip from '../../shell/Chip.svelte'
  import { changeRegent, setWar } from '../model/edits.ts'
  import { enemiesOf, nameOf, optionsOf, type WorldRegent } from '../model/world.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import Commanders from './Commanders.svelte'
  import Dropdown from './Dropdown.svelte'
  import NumberInput from './NumberInput.svelte'
  import ProvinceBox from './ProvinceBox.svelte'
  import RegentDropdown from './RegentDropdown.svelte'
  import TextInput from './TextInput.svelte'

  const { editor, regent }: { editor: EditorState; regent: WorldRegent } = $props()

  let chosen = $state('infantry')
  let asked = $state<boolean>()

  const { id, units } = $derived(regent)
  const enemies = $derived(enemiesOf(editor.world, regent))
  const fullWar = $derived(isFullWar(optionsOf(editor.world)))
  const isDetailed = $derived(fullWar && (asked ?? units.some(({ army, wins }) => Boolean(army) || Boolean(wins))))
  const kinds = $derived(
    kindsOfUnit(editor.ruleset).filter((each) => fullWar || !isShip(editor.ruleset, { kind: each })),
  )
  const kind = $derived(kinds.includes(chosen) ? chosen : 'infantry')

  function muster(army: WorldRegent['units']): void {
    editor.edit(changeRegent(id, { units: army }))
  }

  function enlist(unit: WorldRegent['units'][number], place: number, army: string): string | undefined {
    const fault = army === '' ? undefined : faultOf(nameSchema, army)
    if (!fault) muster(units.with(place, { ...unit, army: army || undefined }))
    return fault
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
      {#if isDetailed}
        <div class="service">
          <TextInput
            label="Its army"
            placeholder="None"
            value={unit.army}
            onenter={(army) => enlist(unit, place, army)}
          />
          <NumberInput
            label="Battles won"
            value={unit.wins ?? 0}
            onenter={(wins) => muster(units.with(place, { ...unit, wins: wins || undefined }))}
          />
        </div>
      {/if}
    </div>
  {/each}
  <div class="row">
    <Dropdown bare label="Kind of unit" value={kind} options={kinds} onchoose={(to) => (chosen = to)} />
    <ProvinceBox
      label="Add a unit in…"
      provinces={editor.world.provinces}
      onchoose={(place) => muster([...units, { kind, in: place, health: FULL_HEALTH, blessed: false }])}
    />
  </div>
  {#if fullWar && units.length > 0}
    <label class="fine">
      <input type="checkbox" bind:checked={() => isDetailed, (to) => (asked = to)} /> Named armies, veterans and commanders
    </label>
  {/if}
  {#if isDetailed}<Commanders {editor} {regent} />{/if}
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

  .service {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
    padding: 0 0 0.4rem 1rem;
  }

  span {
    font-weight: 400;
  }
</style>
