<!-- @component A regent's armies and fleets, each with the orders that it can be given. -->
<script lang="ts">
  import { strengthOf, unitsIn } from '@leyline/rules/war'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { address } from '../shell/address.svelte.ts'
  import Section from '../shell/Section.svelte'
  import ForceFacts from './ForceFacts.svelte'
  import { forcesKnownTo, type Force } from './forces.ts'
  import { strengthText } from './wording.ts'

  const { campaign, sight }: { campaign: Campaign; sight: Sight } = $props()

  const ORDERS = [
    { kind: 'move-troops', title: 'Move', place: 'from' },
    { kind: 'army-stance', title: 'Stance', place: 'in' },
    { kind: 'form-army', title: 'Name and commander', place: 'in' },
  ]

  const { me } = $derived(sight)
  const forces = $derived(
    forcesKnownTo(campaign.state, campaign.viewer)
      .filter(({ regent }) => regent === me.id)
      .sort((a, b) => campaign.where(a.in).localeCompare(campaign.where(b.in))),
  )
  const mayOrder = $derived(
    campaign.viewer === me.id && campaign.canPlay && !me.dead && !campaign.state.ended && !campaign.book.writing?.kind,
  )

  /** Troops that are all that the regent has there go unnamed, so that a march can take the ships in port. */
  function begin({ kind, place }: (typeof ORDERS)[number], force: Force): void {
    const isAlone = forces.every((other) => other === force || other.in !== force.in || other.isFleet)
    const isAll =
      kind === 'move-troops' ? isAlone && !force.isFleet : unitsIn(me, force.in).length === force.units.length
    const units = isAll ? undefined : force.units.map(({ id }) => id)
    const name = kind === 'form-army' && force.army !== null && { name: force.army }
    campaign.book.beginAction({ kind, typed: { [place]: force.in, units, ...name } })
    address.go(campaign.pathTo('orders'))
  }
</script>

{#if forces.length > 0}
  <Section title="Armies and fleets">
    <ul class="plain ruled">
      {#each forces as force (force.units[0]?.id)}
        <li>
          <div class="spread">
            <button class="link" onclick={() => (campaign.selected = force.in)}>{campaign.where(force.in)}</button>
            <span class="fine">Strength {strengthText(strengthOf(sight.ruleset, force.units))}</span>
          </div>
          <ForceFacts {campaign} {force} />
          {#if mayOrder}
            <div class="row">
              {#each ORDERS as order (order.kind)}
                <button class="small" onclick={() => begin(order, force)}>{order.title}</button>
              {/each}
            </div>
          {/if}
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  .row {
    gap: 0.3rem;
    margin-top: 0.2rem;
  }
</style>
