<!-- @component A regent's army, and the wars that he is in. -->
<script lang="ts">
  import { FULL_HEALTH } from '@leyline/rules/war'
  import { spaced } from '@leyline/rules/words'
  import Chip from '../../shell/Chip.svelte'
  import { changeRegent, setWar } from '../model/edits.ts'
  import { rulesetOf } from '../model/house-rules.ts'
  import { enemiesOf, nameOf, type WorldRegent } from '../model/world.ts'
  import type { Bench } from './bench.svelte.ts'
  import Choice from './Choice.svelte'
  import Figure from './Figure.svelte'
  import ProvinceBox from './ProvinceBox.svelte'
  import RegentChoice from './RegentChoice.svelte'

  const { bench, regent }: { bench: Bench; regent: WorldRegent } = $props()

  let kind = $state('infantry')

  const { id, units } = $derived(regent)
  const enemies = $derived(enemiesOf(bench.world, regent))

  function muster(army: WorldRegent['units']): void {
    bench.edit(changeRegent(id, { units: army }))
  }
</script>

<fieldset class="stack">
  <legend>Army <span class="muted">with health out of {FULL_HEALTH}</span></legend>
  {#each units as unit, place (place)}
    {const text = $derived(`${spaced(unit.kind)} in ${unit.in}`)}
    <div class="spread">
      <Chip {text} label="the {text}" onremove={() => muster(units.toSpliced(place, 1))} />
      <Figure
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
    <Choice
      bare
      label="Kind of unit"
      value={kind}
      options={Object.keys(rulesetOf(bench.world).units)}
      onchoose={(chosen) => (kind = chosen)}
    />
    <ProvinceBox
      label="Add a unit in…"
      provinces={bench.world.provinces}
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
      onremove={() => bench.edit(setWar(id, enemy.id, false))}
    />
  {/each}
  {#key enemies}
    <RegentChoice
      bare
      label="Add a war"
      nobody="Add an enemy…"
      value={null}
      regents={bench.world.regents.filter((other) => other !== regent && !enemies.includes(other))}
      onchoose={(enemy) => enemy !== null && bench.edit(setWar(id, enemy, true))}
    />
  {/key}
</fieldset>

<style>
  fieldset {
    gap: 0.4rem;
  }

  span {
    font-weight: 400;
  }
</style>
