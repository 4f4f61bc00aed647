<!-- @component What holds from one maintenance to the next unless the regent changes it. -->
<script lang="ts">
  import { goldText } from '@leyline/rules/kernel'
  import { leyUpkeepOf } from '@leyline/rules/ley'
  import { describeSlots, kindOf } from '@leyline/rules/orders'
  import { capitalised, counted, listed } from '@leyline/rules/words'
  import type { Sight, Standing } from '@leyline/rules/world'
  import { costOfCourt } from '@leyline/rules/world'
  import { group } from 'd3-array'
  import Glossed from '../glossary/Glossed.svelte'

  const { sight }: { sight: Sight } = $props()

  const { taxes, claims, court, lines } = $derived(sight.domain)

  function inWords<T>({ everywhere, except }: Standing<T>, word: (value: T) => string): string {
    const exceptions = [...group(except, ({ value }) => value)].map(
      ([value, places]) => `${word(value)} in ${listed(places.map((place) => sight.where(place.in)))}`,
    )
    return capitalised(word(everywhere)) + (exceptions.length > 0 ? `, but ${listed(exceptions)}` : '')
  }
</script>

<dl class="facts">
  {#if kindOf(sight.ruleset, { do: 'tax' })}<dt>Taxes</dt>
    <dd>{inWords(taxes, (rate) => rate)}</dd>{/if}
  {#if kindOf(sight.ruleset, { do: 'claim' })}<dt><Glossed text="Law’s share" /></dt>
    <dd>{inWords(claims, (claimed) => (claimed ? 'claimed' : 'waived'))}</dd>{/if}
  <dt><Glossed text="Court" /></dt>
  <dd>
    {typeof court === 'string' ? `${capitalised(court)}, at ` : ''}{goldText(costOfCourt(sight.ruleset, court))} GB a season
  </dd>
  {#if typeof court === 'number'}<dt>A round</dt>
    <dd><Glossed text={capitalised(describeSlots(sight))} /></dd>{/if}
  {#if lines.length > 0}
    <dt><Glossed text="Ley upkeep" /></dt>
    <dd>{leyUpkeepOf(sight)} RP a season for {counted(lines.length, 'line')}</dd>
  {/if}
</dl>
