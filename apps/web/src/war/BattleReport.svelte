<!-- @component Every roll and modifier of a battle, folded away until it is asked for. -->
<script lang="ts">
  import type { BattleFought } from '@leyline/events'
  import type { RegentId } from '@leyline/rules/kernel'
  import { capitalised, listed, signed } from '@leyline/rules/words'
  import { sum } from 'd3-array'
  import { describeModifiers, healthText, regentsOf, strengthText, unitName } from './wording.ts'

  const { battle, nameOf }: { battle: BattleFought; nameOf: (regent: RegentId) => string } = $props()

  let open = $state(false)

  const { attacker, defender, victor, move, ruled } = $derived(battle)
</script>

{#if attacker.fates}
  <details bind:open>
    <summary class="fine">Battle report</summary>
    {#if open}
      <div class="stack">
        {#each [attacker, defender] as side, index (index)}
          {const { regent, before, after, allies = [], modifiers = [], fates = [] } = $derived(side)}
          {const role = $derived(index === 0 ? 'Attack' : 'Defence')}
          <table aria-label={role}>
            <caption>
              <b>{role}: {listed(regentsOf(side).map(nameOf))}</b>
              {#if regent === victor}<span class="badge good">victor</span>{/if}
              <div class="fine">
                Strength {strengthText(before)} → {strengthText(after)}.
                {#if modifiers.length > 0}Every roll has {describeModifiers(modifiers)}.{/if}
              </div>
            </caption>
            <thead>
              <tr>
                <th>Unit</th>
                {#if !ruled}<th class="number">d6</th><th class="number">Added</th><th class="number">Total</th>{/if}
                <th class="number">Left</th>
              </tr>
            </thead>
            <tbody>
              {#each fates as fate (`${fate.unit} ${fate.regent}`)}
                {const added = $derived(sum([...modifiers, ...fate.modifiers], ({ amount }) => amount))}
                {const notes = $derived([
                  (allies.length > 0 || fate.regent !== regent) && nameOf(fate.regent),
                  fate.army,
                  describeModifiers(fate.modifiers),
                ])}
                <tr>
                  <td>
                    {capitalised(unitName(fate.unit))}
                    <div class="fine">{notes.filter(Boolean).join(' · ')}</div>
                  </td>
                  {#if fate.face !== null}
                    <td class="number">{fate.face}</td>
                    <td class="number">{signed(added)}</td>
                    <td class="number"><b>{fate.face + added}</b></td>
                  {/if}
                  <td class={['number', { hurt: fate.after < fate.before }]}>
                    {#if fate.after < fate.before}<span class="fine">{healthText(fate.before)} →</span>{/if}
                    {healthText(fate.after)}
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/each}
        <p class="fine">
          {#if move}Fought in war move {move}.{/if}
          {ruled
            ? 'The referee gave the result, so no dice were rolled.'
            : 'The lower a unit’s total, the more it loses. The side with more strength left wins, and on a tie the defence.'}
        </p>
      </div>
    {/if}
  </details>
{/if}

<style>
  /* It stands above the link that covers a line of the chronicle. */
  details {
    position: relative;
    z-index: 1;
    grid-column: 1 / -1;
  }

  .stack {
    gap: 0.5rem;
    padding: 0.4rem 0.5rem;
    background: var(--paper-raised);
    font-size: 0.95rem;
  }

  caption {
    text-align: left;
  }

  th,
  td {
    padding-inline: 0.25em;
    vertical-align: baseline;
  }

  .hurt {
    color: var(--danger);
  }
</style>
