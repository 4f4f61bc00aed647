<!-- @component The fields of a march in full war. Clicks on the map draw its route. -->
<script lang="ts">
  import type { ProvinceId } from '@leyline/rules/kernel'
  import type { Draft, OrderKind } from '@leyline/rules/orders'
  import { MOST_WAYPOINTS } from '@leyline/rules/war'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Answer from '../forms/Answer.svelte'
  import FieldFault from '../forms/FieldFault.svelte'
  import Picks from '../forms/Picks.svelte'
  import { faultOfAnswer, isWorthAsking, listOf, valuesOf, type Question } from '../forms/questions.ts'
  import { withClick } from '../forms/route.ts'
  import { overlaysFor } from '../map/overlays.ts'
  import Itinerary from './Itinerary.svelte'
  import { describeArrival, marchAlong, reachOf, routeOf, type MarchDraft } from './marches.ts'

  interface Props {
    campaign: Campaign
    /** How things should stand when the order's turn comes. */
    sight: Sight
    questions: readonly Question[]
    kind: OrderKind
    note?: string | undefined
    onchange: (answers: Draft) => void
  }

  const { campaign, sight, questions, kind, note, onchange }: Props = $props()

  const PROMPTS = {
    from: 'Pick where the army stands',
    to: 'Pick where it goes. Green is within one round',
    via: 'Pick a province to add or drop a stop',
  }

  const draft = $derived(valuesOf(questions) as MarchDraft)
  const { from, to, army, units, via = [] } = $derived(draft)
  const route = $derived(routeOf(sight, draft))
  /** Otherwise a click names another destination: this one is refused, or the form chose it as the only one. */
  const isBendable = $derived(
    to !== undefined && (via.length > 0 || (route !== undefined && legalFor('to').length > 1)),
  )
  const aimed = $derived(from === undefined ? 'from' : isBendable ? 'via' : 'to')
  const march = $derived(route && marchAlong(sight, route, campaign.state.now))
  const reach = $derived(reachOf(sight, { from, army, units }))

  function legalFor(key: string): ProvinceId[] {
    return questions.find((question) => question.key === key)?.legal.flatMap(({ value }) => listOf(value)) ?? []
  }

  /** The last stop is the destination. */
  function stopAt(stops: readonly ProvinceId[]): void {
    onchange({ to: stops.at(-1), via: stops.length > 1 ? stops.slice(0, -1) : undefined })
  }

  function pathThrough([start, ...stops]: readonly ProvinceId[]): readonly ProvinceId[] | undefined {
    return routeOf(sight, { ...draft, from: start, via: stops.slice(0, -1), to: stops.at(-1) })?.path
  }

  function pick(province: ProvinceId): void {
    if (from === undefined) onchange({ from: province })
    else if (province === from) onchange({ from: undefined, via: undefined, to: undefined })
    else if (!isBendable || to === undefined) stopAt(province === to ? [] : [...via, province])
    else stopAt(withClick([from, ...via, to], province, pathThrough).slice(1))
  }

  $effect(() => {
    campaign.selected = null
    campaign.picking = {
      note: [note, march && describeArrival(march)].filter(Boolean).join(' · '),
      prompt: PROMPTS[aimed],
      needs: overlaysFor(kind),
      pickable: [...listOf(from), ...legalFor(aimed === 'from' ? 'from' : 'to')],
      picked: [...listOf(from), ...via, ...listOf(to)],
      path: null,
      march,
      reach,
      onpick: pick,
    }
    return () => {
      campaign.picking = null
    }
  })
</script>

{#each questions.filter(isWorthAsking) as question (question.key)}
  {#if question.key !== 'via'}
    <div>
      <Answer {campaign} {question} onanswer={(answer) => onchange({ [question.key]: answer })} />
      <FieldFault fault={faultOfAnswer(question)} />
    </div>
  {:else if to !== undefined || via.length > 0}
    <div>
      <Picks
        label={question.field.label}
        choices={via.length < MOST_WAYPOINTS ? legalFor('via').filter((id) => id !== to) : []}
        picked={via}
        keyOf={String}
        nameOf={campaign.where}
        onchange={(stops) => onchange({ via: stops.length > 0 ? stops : undefined })}
      />
      <FieldFault fault={faultOfAnswer(question)} />
    </div>
  {/if}
{/each}
{#if march}<Itinerary {sight} {march} />{/if}
