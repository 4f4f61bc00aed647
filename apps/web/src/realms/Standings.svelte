<!-- @component The regents by domain power, as far as this seat can see it. -->
<script lang="ts">
  import { regentsSeenBy } from '@leyline/rules/war'
  import { listed, signed } from '@leyline/rules/words'
  import { livingRegents, type Regent } from '@leyline/rules/world'
  import { otherRegentFacts } from '../campaign/other-facts.ts'
  import RegentName from '../campaign/RegentName.svelte'
  import Glossed from '../glossary/Glossed.svelte'
  import Term from '../glossary/Term.svelte'
  import type { HistoryView } from '../history/history-view.ts'
  import { provincesKnownTo } from '../map/known.ts'
  import Section from '../shell/Section.svelte'
  import { ranking } from './ranking.ts'

  const { campaign, detailed = false }: { campaign: HistoryView; detailed?: boolean } = $props()

  const LEADERS = 10

  const rows = $derived(ranking(livingRegents(campaign.state), campaign.provinces))
  /** The moment before last season opened, which is often a checkpoint. */
  const since = $derived.by(() => {
    const { history, state, moment } = campaign
    return Math.max((history.spansOf(state.now.turn - 1)[0]?.[0] ?? 0) - 1, history.first ?? moment)
  })
  const then = $derived(campaign.recall((history) => history.gameAt(since).state))
  const earlier = $derived.by(() => {
    const ranks = then ? ranking(livingRegents(then), provincesKnownTo(then, campaign.viewer)) : []
    return new Map(ranks.map(({ regent, power }) => [regent.id, power]))
  })

  const seen = $derived(
    new Map(regentsSeenBy(campaign.state, campaign.viewer).map(({ id, units }) => [id, units.length])),
  )

  /** Where armies are hidden, a rival may have more than are in sight. */
  function unitsOf({ id }: Regent): string {
    const count = seen.get(id) ?? 0
    if (campaign.state.options.armies === 'public' || campaign.state.domains.has(id)) return String(count)
    return count > 0 ? `${count}+` : '?'
  }

  function notesOn(regent: Regent): string {
    const { bloodline, caster, liege, wars, bot } = regent
    return [
      `bloodline ${bloodline}`,
      caster && `${caster.kind} caster`,
      ...otherRegentFacts(regent, campaign.nameOf).map(([label, text]) => `${label.toLowerCase()} ${text}`),
      liege && `vassal of ${campaign.nameOf(liege)}`,
      wars.length > 0 && `at war with ${listed(wars.map(campaign.nameOf))}`,
      bot && (campaign.state.clock.minded.includes(regent.id) ? 'minded by a bot' : 'played by a bot'),
    ]
      .filter(Boolean)
      .join(' · ')
  }
</script>

<Section title="Standings">
  <table>
    <thead>
      <tr>
        <th>Regent</th><th class="number">Lands</th><th class="number"><Term of="unit">Units</Term></th><th
          class="number"
        >
          <Term of="power">Power</Term>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each detailed ? rows : rows.slice(0, LEADERS) as { regent, power, ruled } (regent.id)}
        {const change = $derived(power - (earlier.get(regent.id) ?? power))}
        <tr>
          <td>
            <RegentName {campaign} id={regent.id} />
            {#if detailed}<div class="fine"><Glossed text={notesOn(regent)} /></div>{/if}
            <div
              class="bar"
              style:width="{(100 * power) / (rows[0]?.power || 1)}%"
              style:background={campaign.colours.get(regent.id)}
            ></div>
          </td>
          <td class="number">{ruled}</td>
          <td class="number">{unitsOf(regent)}</td>
          <td class="number power">
            {#if change}<span class="fine">{signed(change)}</span>{/if}
            <b>{power}</b>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="fine">
    {#if !detailed && rows.length > LEADERS}The first {LEADERS} of {rows.length}.{/if}
    + and − count from the start of last season.
  </p>
</Section>

<style>
  th,
  td {
    padding-inline: 0.3em;
  }

  td:first-child {
    width: 100%;
  }

  .power {
    white-space: nowrap;
  }

  .bar {
    height: 3px;
    border-radius: 2px;
    transition: width 0.4s;
  }
</style>
