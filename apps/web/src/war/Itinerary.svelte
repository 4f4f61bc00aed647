<!-- @component How far a march gets in each round, when it arrives, and the battle that awaits it. -->
<script lang="ts">
  import { isShip } from '@leyline/rules/war'
  import { capitalised, counted, signed } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import Glossed from '../glossary/Glossed.svelte'
  import Forecast from './Forecast.svelte'
  import { describeArrival, type PlottedMarch } from './marches.ts'

  const { sight, march }: { sight: Sight; march: PlottedMarch } = $props()

  const { route, stages, battle } = $derived(march)
  const ships = $derived(stages[0]?.legs[0]?.units.filter((unit) => isShip(sight.ruleset, unit)).length ?? 0)
  const troops = $derived(route.units.length - ships)
</script>

<section class="stack" aria-label="Itinerary">
  <dl class="facts">
    {#each stages as { title, legs } (title)}
      <dt>{capitalised(title)}</dt>
      <dd>
        {legs
          .flatMap(({ element, steps }) => steps.map((id) => `${sight.where(id)}${element === 'sea' ? ' by sea' : ''}`))
          .join(' → ')}
      </dd>
    {/each}
  </dl>
  <p>
    <b><Glossed text="{describeArrival(march)}." /></b>
    {#if ships > 0 && troops > 0}{counted(troops, 'unit')} aboard {counted(ships, 'ship')}. If they land against an
      army, they fight at {signed(-sight.ruleset.war.landing)}.{/if}
  </p>
  {#if battle}<Forecast {sight} {battle} />{/if}
</section>

<style>
  section {
    gap: 0.3rem;
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    font-size: 0.95rem;
  }
</style>
