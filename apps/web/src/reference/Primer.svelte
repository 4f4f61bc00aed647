<script lang="ts">
  import type { Edition } from '@leyline/rules/editions'
  import type { Options } from '@leyline/rules/ruleset'
  import Glossed from '../glossary/Glossed.svelte'

  const { edition, options }: { edition: Edition; options: Options } = $props()

  const bids = $derived(
    options.bidding === 'declared'
      ? 'by a standing stance or once they have seen what you declared'
      : 'by a stance taken beforehand',
  )
  const paragraphs = $derived([
    `You rule a domain of provinces and holdings. It yields regency points (RP) and gold bars (GB), which you spend to make it grow. A season is maintenance and then three rounds. ${edition.primer.round}`,
    `Everyone gives orders in secret, and they run in order of initiative once all are ready. Many need ${edition.primer.roll} to reach a target. A failed roll costs the full price. An order that has become impossible costs nothing, and its fallback runs instead.`,
    `Rivals with a stake may bid RP for or against your roll, ${bids}. Your treasury, orders and ley lines are known only to you and the referee${options.sources === 'hidden' ? ', and sources are hidden too' : ''}.${options.armies === 'hidden' ? ' You see armies only where you rule or have a holding or a unit, and next to your scouts.' : ''}`,
  ])
</script>

{#each paragraphs as text (text)}<p><Glossed {text} /></p>{/each}
<p class="fine">
  This campaign plays by the rules of {edition.id}, with {options.forging} forging, {options.upkeep} upkeep of ley lines and
  {options.bidding} bidding.
</p>
