<!-- @component Sightings and reports. Each is true of its date, and no later. -->
<script lang="ts">
  import { dateName, goldText } from '@leyline/rules/kernel'
  import { describeBid } from '@leyline/rules/orders'
  import { listed } from '@leyline/rules/words'
  import type { Domain, Report } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { troopsOf } from './tally.ts'

  const { campaign, domain }: { campaign: Campaign; domain: Domain } = $props()

  const armies = $derived(campaign.state.options.armies === 'hidden' ? domain.armiesSeen : [])

  function inWords(report: Report): string {
    const { nameOf, where } = campaign
    if (report.subject === 'sources') {
      return `Sources in ${where(report.in)}: ${listed(report.sources.map(({ regent, level }) => `${nameOf(regent)} ${level}`)) || 'none'}.`
    }
    if (report.subject === 'armies') {
      const found = report.armies.map(({ of, units }) => `${nameOf(of)}’s ${troopsOf(campaign.state.ruleset, units)}`)
      return `Armies in ${where(report.in)}: ${found.join('; ') || 'none'}.`
    }
    if (report.subject === 'treasury')
      return `${nameOf(report.about)} had ${report.rp} RP and ${goldText(report.gb)} GB.`
    const found =
      report.subject === 'orders' ? report.deeds : report.stances.map((stance) => describeBid(stance, campaign.names))
    return `${nameOf(report.about)}’s ${report.subject}: ${listed(found) || 'none'}.`
  }
</script>

{#if armies.length + domain.sightings.length + domain.reports.length > 0}
  <Section title="Intelligence">
    <ul class="plain ruled">
      {#each armies.toReversed() as seen, index (index)}
        <li>
          {campaign.nameOf(seen.of)}
          {seen.current ? 'has' : 'had'}
          {troopsOf(campaign.state.ruleset, seen.units)} in {campaign.where(seen.in)}.
          <span class="fine">{seen.current ? 'In sight now' : `As of ${dateName(seen.when, campaign.calendar)}`}.</span>
        </li>
      {/each}
      {#each domain.sightings as { between, when }, index (index)}
        <li>
          A rival’s line crosses between {listed(between.map(campaign.where))}.
          <span class="fine">Seen in {dateName(when, campaign.calendar)}.</span>
        </li>
      {/each}
      {#each domain.reports.toReversed() as report, index (index)}
        <li>{inWords(report)} <span class="fine">As of {dateName(report.when, campaign.calendar)}.</span></li>
      {/each}
    </ul>
  </Section>
{/if}
