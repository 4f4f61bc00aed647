<!-- @component The one form for every kind of order. -->
<script lang="ts">
  import { goldText } from '@leyline/rules/kernel'
  import { figuresOf, quoteOrders, type Draft, type OrderKind, type Quote } from '@leyline/rules/orders'
  import { capitalised } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { ask, gapIn, valuesOf } from '../forms/questions.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import { quotesAlong } from './fallbacks.ts'
  import { offersOf } from './offers.ts'
  import OrderQuestions from './OrderQuestions.svelte'
  import type { Writing } from './writing.ts'
  import Terms from './Terms.svelte'

  interface Props {
    campaign: Campaign
    sight: Sight
    opening: Sight
    /** How things should stand when this order's turn comes. */
    foreseen: Sight
    kind: OrderKind
    writing: Writing
  }

  const { campaign, sight, opening, foreseen, kind, writing }: Props = $props()

  const { book } = $derived(campaign)
  const offers = $derived(offersOf(foreseen, kind))
  const questions = $derived(ask(kind.fields, writing.typed, offers, campaign.route))
  const gap = $derived(gapIn(questions))
  const tentative = $derived(writing.typed.tentative === true)
  const { page, slot } = $derived(book)
  const order = $derived({ ...kind.tag, ...valuesOf(questions), ...(tentative && { tentative }) })
  const quotes = $derived(gap ? [] : quoteOrders(sight, page, book.ordersWith(order), opening))
  const quote = $derived(quotesAlong(quotes[slot.index])[slot.depth])

  function gistOf({ refusal, price, odds }: Quote): string {
    if (refusal) return 'Not allowed: see why in the form'
    if (!price) return 'Price not known yet'
    return `${price.rp} RP · ${goldText(price.gb)} GB${odds === null ? '' : ` · ${Math.round(odds * 100)}%`}`
  }

  function answer(answers: Draft): void {
    book.writing = { ...writing, typed: { ...writing.typed, ...answers } }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    book.finish(order)
  }
</script>

<form class="stack" aria-label={kind.title} onsubmit={submit}>
  <OrderQuestions {campaign} sight={foreseen} {questions} {kind} note={quote && gistOf(quote)} onchange={answer} />
  {#if tentative || (quote?.refusal && quote.refusal.code.startsWith('no-'))}
    <label class="fine">
      <input type="checkbox" bind:checked={() => tentative, (checked) => answer({ tentative: checked })} />
      I count on another regent to make this possible in time
    </label>
  {/if}
  <footer class="stack">
    <div class="stack" aria-live="polite">
      {#if quote}
        {#if !quote.refusal}<b>{capitalised(quote.deed)}</b>{/if}
        <Terms {quote} detailed rough={opening !== sight} />
      {:else}
        <p class="empty">{gap}</p>
      {/if}
    </div>
    <div class="row">
      <button class="primary" disabled={!quote || quote.refusal !== null}>Save order</button>
      <button type="button" class="quiet" onclick={() => (book.writing = null)}>Cancel</button>
    </div>
  </footer>
  <details open>
    <summary class="fine">How it works</summary>
    <p class="prose fine">
      <Glossed text={kind.explain(figuresOf(kind, sight.ruleset), sight.ruleset, sight.options)} />
    </p>
  </details>
</form>

<style>
  form {
    gap: 0.5rem;
  }

  footer {
    gap: 0.5rem;
    padding-top: 0.5rem;
    border-top: 3px double var(--rule);
  }

  footer > .stack {
    gap: 0.25rem;
  }
</style>
