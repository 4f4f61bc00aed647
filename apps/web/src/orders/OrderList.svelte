<!-- @component The open page's orders, in the sequence in which they will run. -->
<script lang="ts">
  import { kindOf, MOST_FALLBACKS, quoteOrders, type Order } from '@leyline/rules/orders'
  import { capitalised } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { answersFor } from '../forms/questions.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import { chainOf, moved, quotesAlong, withSlot, type Slot } from './fallbacks.ts'
  import Terms from './Terms.svelte'

  const { campaign, sight, opening }: { campaign: Campaign; sight: Sight; opening: Sight } = $props()

  const { book } = $derived(campaign)
  const { turn, phase, orders } = $derived(book.page)
  const quotes = $derived(quoteOrders(sight, { turn, phase }, orders, opening))
  const editable = $derived(campaign.canPlay && !book.writing)

  function edit(slot: Slot, order?: Order): void {
    const kind = order && kindOf(sight.ruleset, order)
    const typed = kind ? { ...answersFor(kind.fields, order, campaign.route), tentative: order.tentative } : {}
    book.edit(slot, { kind: kind?.id ?? null, typed })
  }
</script>

<ol class="plain ruled" aria-label="Your orders">
  {#each orders as first, index (index)}
    {const chain = $derived(chainOf(first))}
    <li>
      <span class="place" aria-hidden="true">{index + 1}</span>
      {#each quotesAlong(quotes[index]) as quote, depth (depth)}
        <div class={['stack', { fallback: depth > 0 }]}>
          <b><Glossed text={depth > 0 ? `Or else ${quote.deed}` : capitalised(quote.deed)} /></b>
          <Terms {quote} rough={opening !== sight} />
          {#if editable}
            <div class="row">
              <button class="small quiet" onclick={() => edit({ index, depth }, chain[depth])}> Edit </button>
              <button class="small quiet danger" onclick={() => book.write(withSlot(orders, { index, depth }))}>
                Remove
              </button>
              {#if depth === chain.length - 1 && depth < MOST_FALLBACKS && phase !== 'maintenance'}
                <button class="small quiet" onclick={() => edit({ index, depth: depth + 1 })}> Add a fallback </button>
              {/if}
              {#if depth === 0 && index > 0}
                <button
                  class="small quiet"
                  aria-label="Move up"
                  onclick={() => book.write(moved(orders, index, index - 1))}
                >
                  ↑
                </button>
              {/if}
              {#if depth === 0 && index < orders.length - 1}
                <button
                  class="small quiet"
                  aria-label="Move down"
                  onclick={() => book.write(moved(orders, index, index + 1))}
                >
                  ↓
                </button>
              {/if}
            </div>
          {/if}
        </div>
      {/each}
    </li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: 1.4rem minmax(0, 1fr);
    gap: 0.3rem 0;
  }

  .place {
    color: var(--accent);
    font-weight: 700;
  }

  .stack {
    grid-column: 2;
    gap: 0.2rem;
  }

  .row {
    gap: 0;
    margin-left: -0.55em;
  }

  .fallback {
    padding-left: 0.6rem;
    border-left: 2px dotted var(--rule-strong);
  }
</style>
