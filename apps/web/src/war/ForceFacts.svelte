<!-- @component What a force is made of, who leads it, and what it has been told to do. -->
<script lang="ts">
  import { dateName } from '@leyline/rules/kernel'
  import { roomAboard } from '@leyline/rules/war'
  import { counted } from '@leyline/rules/words'
  import { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { troopsOf } from '../domain/tally.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import { describeStance, type Force } from './forces.ts'
  import { describeArrival, marchAlong } from './marches.ts'

  const { campaign, force }: { campaign: Campaign; force: Force } = $props()

  const { state: world, where, calendar } = $derived(campaign)
  const { regent, units, isFleet, army, commander, stance, route, reported } = $derived(force)
  const troops = $derived(troopsOf(world.ruleset, units))
  const notes = $derived(
    [
      reported && `As seen in ${dateName(reported, calendar)}`,
      commander && `Commanded by ${commander}`,
      isFleet && `Room for ${counted(roomAboard(world.ruleset, units), 'unit')}`,
      units.some(({ aboard }) => aboard) && 'Aboard ship',
      stance && describeStance(stance, where),
      route && `Bound for ${where(route.path.at(-1) ?? force.in)}`,
      route && describeArrival(marchAlong(new Sight(world, regent), route)),
    ].filter(Boolean),
  )
</script>

{#if army}<b>{army}</b>,&nbsp;{/if}<Glossed text={troops} />
{#if notes.length > 0}<div class="fine">{notes.join('. ')}.</div>{/if}
