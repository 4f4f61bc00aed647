<!-- @component Writes one order against the campaign as the plan would have left it. -->
<script lang="ts">
  import { rulebookOf, quoteOrders, type Order } from '@leyline/rules/orders'
  import { sightBefore, type RehearsedPhase } from '@leyline/rules/planning'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { ask, gapIn, valuesOf } from '../forms/questions.ts'
  import KindMenu from '../orders/KindMenu.svelte'
  import { offersOf } from '../orders/offers.ts'
  import OrderQuestions from '../orders/OrderQuestions.svelte'
  import Terms from '../orders/Terms.svelte'
  import { TRIAL_FORM } from '../storage/contents.ts'

  interface Props {
    campaign: Campaign
    rehearsed: RehearsedPhase
    /** Null if it is given up. */
    ondone: (order: Order | null) => void
  }

  const { campaign, rehearsed, ondone }: Props = $props()

  const begun = $derived(campaign.stored(`trial/${rehearsed.phase}`, TRIAL_FORM, null))
  const kind = $derived(rulebookOf(campaign.state.ruleset).kinds.find(({ id }) => id === begun.value?.kind))
  const typed = $derived(begun.value?.typed ?? {})

  const earlier = $derived(rehearsed.orders.map((planned) => planned.order))
  const sight = $derived(sightBefore(rehearsed.before, kind ? [...earlier, kind.tag] : earlier, earlier.length))
  const questions = $derived(kind ? ask(kind.fields, typed, offersOf(sight, kind), campaign.route) : [])
  const gap = $derived(gapIn(questions))
  const order = $derived(kind && !gap ? { ...kind.tag, ...valuesOf(questions) } : null)
  const quote = $derived(order && quoteOrders(rehearsed.before, rehearsed, [...earlier, order]).at(-1))

  function end(result: Order | null): void {
    begun.value = null
    ondone(result)
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    end(order)
  }
</script>

<div class="card stack">
  <header class="spread">
    {#key kind}<h3 tabindex="-1" {@attach (heading) => heading.focus()}>{kind?.title ?? 'What will you try?'}</h3>{/key}
    <button class="small quiet" onclick={() => end(null)}>Cancel</button>
  </header>
  {#if kind}
    <form class="stack" aria-label={kind.title} onsubmit={submit}>
      <OrderQuestions
        {campaign}
        {sight}
        {questions}
        {kind}
        onchange={(answers) => (begun.value = { kind: kind.id, typed: { ...typed, ...answers } })}
      />
      <div class="stack" aria-live="polite">
        {#if quote}<Terms {quote} />{:else}<p class="empty">{gap}</p>{/if}
      </div>
      <div><button class="primary" disabled={!quote || quote.refusal !== null}>Add to the plan</button></div>
    </form>
  {:else}
    <KindMenu
      {sight}
      phase={rehearsed.phase}
      here={undefined}
      onchoose={({ id }) => (begun.value = { kind: id, typed: {} })}
    />
  {/if}
</div>

<style>
  .stack {
    gap: 0.5rem;
  }

  h3 {
    margin: 0;
    outline: none;
  }
</style>
