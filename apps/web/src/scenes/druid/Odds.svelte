<script lang="ts">
  import { druid, nameOfCharacter, type Stage } from '@leyline/scenes'
  import Words from '../Words.svelte'
  import { percent } from '../words.ts'

  const { stage, working }: { stage: Stage; working: druid.Working } = $props()

  const { spell, casters, intelligence, skill, aid, difficulty } = $derived(working)
  const odds = $derived(druid.oddsOf(working))
  const shared = $derived(casters.length > 1 ? `, shared ${casters.length} ways` : '')
  const meanings = $derived({
    greatest: 'Works with its greatest effect',
    works: 'Works',
    strained: `${spell.aimed && !druid.isRune(spell) ? 'Misses' : 'Works'}, and costs ${spell.end} END${shared}`,
    mishap: `Fails with a mishap, and costs ${2 * spell.end} END${shared}`,
  })
</script>

<table aria-label="Odds">
  <caption>
    <b>3d6 + {druid.bonusOf(working)}</b> against <b>{difficulty}</b>
    <span class="fine">(Intelligence {intelligence}, skill {skill}, aid {aid})</span>
  </caption>
  <tbody>
    {#each druid.OUTCOMES as outcome (outcome)}
      <tr><td><Words text={meanings[outcome]} /></td><td class="number">{percent(odds.outcomes[outcome])}</td></tr>
    {/each}
    {#each casters as { id }, place (id)}
      {const death = $derived(odds.deaths[place] ?? 0)}
      <tr class={{ deadly: death > 0 }}>
        <td>{nameOfCharacter(stage, id)} dies</td><td class="number">{percent(death)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  caption {
    text-align: left;
  }

  td {
    padding-block: 0.1em;
  }

  .deadly {
    color: var(--danger);
    font-weight: 700;
  }
</style>
