<!-- @component Orders that were not saved, because others were saved for the phase from elsewhere in the meantime. -->
<script lang="ts">
  import { describeOrder, type Order } from '@leyline/rules/orders'
  import { capitalised } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import { applied } from '../planner/drafts.ts'
  import type { OrderBook, Unsaved } from './order-book.svelte.ts'

  const { book, sight, mine }: { book: OrderBook; sight: Sight; mine: Unsaved } = $props()

  const theirs = $derived(book.savedAt(mine))
  /** Theirs, with what was added here and without what was removed here. */
  const both = $derived.by(() => {
    const orders = mine.orders.map((order) => ({ order, fails: false }))
    return applied({ ...mine, orders, base: mine.replaces?.[0] }, theirs).map(({ order }) => order)
  })

  function keep(orders: readonly Order[]): void {
    void book.overrule({ ...mine, orders })
  }
</script>

<div class="notice warning stack" role="alert">
  <p>
    <b>The orders above are not saved.</b> This phase’s orders were changed on another device, or by the referee.
    {theirs.length > 0 ? 'These are saved now:' : 'None are saved now.'}
  </p>
  {#if theirs.length > 0}
    <ol>
      {#each theirs as order, index (index)}<li>{capitalised(describeOrder(sight, order))}</li>{/each}
    </ol>
  {/if}
  <div class="row">
    <button class="small" onclick={() => keep(both)}>Combine them</button>
    <button class="small" onclick={() => keep(mine.orders)}>Keep mine</button>
    <button class="small" onclick={() => book.discard(mine)}>Keep the saved ones</button>
  </div>
</div>
