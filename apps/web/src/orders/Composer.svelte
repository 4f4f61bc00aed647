<!-- @component An order in the making: first its kind, then its fields. -->
<script lang="ts">
  import { compareWhen, dateName } from '@leyline/rules/kernel'
  import { rulebookOf } from '@leyline/rules/orders'
  import { sightBefore } from '@leyline/rules/planning'
  import { capitalised } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import KindMenu from './KindMenu.svelte'
  import type { Writing } from './writing.ts'
  import OrderForm from './OrderForm.svelte'

  interface Props {
    campaign: Campaign
    sight: Sight
    /** How things should stand as the page's phase opens. */
    opening: Sight
    writing: Writing
  }

  const { campaign, sight, opening, writing }: Props = $props()

  const { book } = $derived(campaign)
  const kind = $derived(rulebookOf(sight.ruleset).kinds.find(({ id }) => id === writing.kind))
  const { page, outlived, movedFrom } = $derived(book)
  const { orders } = $derived(page)
  const { index } = $derived(book.slot)
  /** A new order stands in by its kind, which says whether it runs early. */
  const foreseen = $derived(
    sightBefore(opening, kind && index === orders.length ? [...orders, kind.tag] : orders, index),
  )
  const purpose = $derived(
    writing.slot?.depth
      ? 'If that cannot be done…'
      : writing.here
        ? `An order in ${campaign.where(writing.here)}`
        : 'What will you do?',
  )

  function lead(heading: HTMLElement): void {
    heading.focus({ preventScroll: true })
    heading.closest('.card')?.scrollIntoView({ block: 'start' })
  }
</script>

<div class="card stack">
  <header class="spread">
    {#key kind}<h3 tabindex="-1" {@attach lead}>{kind?.title ?? purpose}</h3>{/key}
    {#if kind}
      <button class="small quiet" onclick={() => (book.writing = { ...writing, kind: null })}>‹ Other orders</button>
    {:else}
      <button class="small quiet" onclick={() => (book.writing = null)}>Cancel</button>
    {/if}
  </header>
  {#if outlived}
    <p class="notice warning">
      {capitalised(dateName(outlived, campaign.calendar))} closed while you were writing. If you save this, it is an order
      for {dateName(page, campaign.calendar)}.
    </p>
  {:else if movedFrom}
    <p class="notice">
      Saving moves this order from {dateName(movedFrom, campaign.calendar)} to {dateName(page, campaign.calendar)}.
    </p>
  {:else if compareWhen(page, sight.now) > 0}
    <p class="fine">For {dateName(page, campaign.calendar)}.</p>
  {/if}
  {#if kind}
    <OrderForm {campaign} {sight} {opening} {foreseen} {kind} {writing} />
  {:else}
    <KindMenu
      sight={foreseen}
      phase={page.phase}
      here={writing.here}
      onchoose={({ id }, typed) => (book.writing = { ...writing, kind: id, typed })}
    />
  {/if}
</div>

<style>
  .card {
    gap: 0.5rem;
    scroll-margin: 0.5rem;
  }

  p {
    margin: 0;
  }

  h3 {
    margin: 0;
    outline: none;
  }
</style>
