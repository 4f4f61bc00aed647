<!-- @component Both sides of a battle that is still to come, as far as the attacker knows them. -->
<script lang="ts">
  import { dateName } from '@leyline/rules/kernel'
  import { describeChance, type BattleForecast } from '@leyline/rules/war'
  import { listed } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import { describeModifiers, strengthText } from './wording.ts'

  const { sight, battle }: { sight: Sight; battle: BattleForecast } = $props()

  const { element, chance, own, enemy, reported } = $derived(battle)
</script>

<table aria-label="Forecast">
  <caption>
    <b>Battle {element === 'sea' ? 'off' : 'in'} {sight.where(battle.in)}</b>
    <span class={['badge', chance >= 0.7 ? 'good' : chance >= 0.4 ? 'warning' : 'error']}>
      {describeChance(chance)} to win
    </span>
  </caption>
  <thead>
    <tr><th>Side</th><th class="number">Strength</th><th class="number">Likely left</th></tr>
  </thead>
  <tbody>
    {#each [own, enemy] as { regents, strength, left, modifiers }, side (side)}
      <tr>
        <td>
          {listed(regents.map(sight.who))}
          <div class="fine">{describeModifiers(modifiers)}</div>
        </td>
        <td class="number">{strengthText(strength)}</td>
        <td class="number">{strengthText(left)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="fine">
  {#if reported}It rests on a report of {dateName(reported, sight.calendar)}.{/if}
  The enemy may move, and any commander or stance of theirs is unknown to you.
</p>

<style>
  caption {
    text-align: left;
  }

  th,
  td {
    padding-inline: 0.2em;
    vertical-align: baseline;
  }

  th {
    white-space: nowrap;
  }
</style>
