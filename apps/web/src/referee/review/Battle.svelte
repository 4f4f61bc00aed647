<!-- @component A battle of the draft, and the form for its result if it was fought at the table. -->
<script lang="ts">
  import { FULL_HEALTH, type BattleResult } from '@leyline/rules/war'
  import { capitalised, listed } from '@leyline/rules/words'
  import { range } from 'd3-array'
  import { Request } from '../../campaign/request.svelte.ts'
  import BattleReport from '../../war/BattleReport.svelte'
  import { healthText, regentsOf, unitName } from '../../war/wording.ts'
  import type { Desk } from '../desk.svelte.ts'
  import Refusal from '../Refusal.svelte'
  import type { Combatant, DraftBattle } from './draft-outcome.ts'

  const { desk, battle }: { desk: Desk; battle: DraftBattle } = $props()

  const request = new Request()
  const { campaign } = $derived(desk)
  const { event, text, combatants } = $derived(battle)
  const { attacker, defender, move = 1, atSea = false, ruled } = $derived(event)
  const form = $derived(desk.resultOf(event))
  const entered = $derived(
    desk.amendments.battles.filter((each) => each.in === event.in && each.move === move && each.atSea === atSea),
  )

  function keyOf({ regent, unit }: Pick<Combatant, 'regent' | 'unit'>): string {
    return JSON.stringify([regent, unit])
  }

  function healthOf(combatant: Combatant): number {
    return Math.min(combatant.health, form.value?.healths[keyOf(combatant)] ?? FULL_HEALTH)
  }

  function begin(): void {
    const units = ruled ? entered.flatMap((result) => result.units) : []
    const healths = Object.fromEntries(units.map((unit) => [keyOf(unit), unit.health]))
    form.value = { victor: event.victor ?? defender.regent, healths }
  }

  function enter(submit: SubmitEvent, victor: string): void {
    submit.preventDefault()
    const units = combatants.map((each) => ({ ...each, health: healthOf(each) }))
    const result: BattleResult = { in: event.in, move, atSea, victor, units }
    void desk.amend(request, { battles: [result] }, {}, form)
  }
</script>

<p>
  {#if event.move}<span class="badge">war move {move}</span>{/if}
  {text}
</p>
<BattleReport battle={event} nameOf={campaign.nameOf} />
{#if campaign.canAct && form.value}
  {const typed = $derived(form.value)}
  <form class="card stack" aria-label="Result of the battle" onsubmit={(submit) => enter(submit, typed.victor)}>
    <label class="field">
      Victor
      <select bind:value={() => typed.victor, (victor) => (form.value = { ...typed, victor })}>
        {#each [attacker, defender] as side (side.regent)}
          <option value={side.regent}>{listed(regentsOf(side).map(campaign.nameOf))}</option>
        {/each}
      </select>
    </label>
    {#each new Set(combatants.map(({ regent }) => regent)) as regent (regent)}
      <fieldset class="stack">
        <legend>What {campaign.nameOf(regent)} has left</legend>
        {#each combatants.filter((each) => each.regent === regent) as combatant (combatant.unit)}
          <label class="spread">
            {capitalised(unitName(combatant.unit))}
            <select
              bind:value={
                () => healthOf(combatant),
                (health) => (form.value = { ...typed, healths: { ...typed.healths, [keyOf(combatant)]: health } })
              }
            >
              {#each range(combatant.health, -1, -1) as health (health)}
                <option value={health}>{healthText(health)}</option>
              {/each}
            </select>
          </label>
        {/each}
      </fieldset>
    {/each}
    <div class="row">
      <button class="primary" disabled={request.pending}>Use this result</button>
      <button type="button" class="quiet" onclick={() => (form.value = null)}>Cancel</button>
    </div>
  </form>
{:else if campaign.canAct}
  <button class="small" onclick={begin}>{ruled ? 'Change the result' : 'Enter a result'}</button>
{/if}
<Refusal {request} />

<style>
  p {
    margin: 0;
  }

  .stack {
    gap: 0.4rem;
  }

  fieldset select {
    min-height: 1.75rem;
    padding-block: 0;
  }
</style>
