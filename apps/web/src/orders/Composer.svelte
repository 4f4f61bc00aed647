<!-- @component An order in the making: first its kind, then its fields. -->
<script lang="ts">
  import { ORDER_KINDS } from '@leyline/rules/orders'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import KindMenu from './KindMenu.svelte'
  import type { Writing } from './order-book.svelte.ts'
  import OrderForm from './OrderForm.svelte'

  const { campaign, sight, writing }: { campaign: Campaign; sight: Sight; writing: Writing } = $props()

  const { book } = $derived(campaign)
  const kind = $derived(ORDER_KINDS.find(({ id }) => id === writing.kind))
  const purpose = $derived(
    writing.slot?.depth
      ? 'If that cannot be done…'
      : writing.here
        ? `An order in ${writing.here}`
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
  {#if kind}
    <OrderForm {campaign} {sight} {kind} {writing} />
  {:else}
    <KindMenu
      {sight}
      phase={book.page.phase}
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

  h3 {
    margin: 0;
    outline: none;
  }
</style>
