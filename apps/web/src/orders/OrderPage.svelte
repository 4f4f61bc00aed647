<!-- @component One phase's orders: the list, whether it is saved, and the word that the regent is ready. -->
<script lang="ts">
  import { compareWhen, dateName, phaseName, seasonOf } from '@leyline/rules/kernel'
  import { describeSlots } from '@leyline/rules/orders'
  import { capitalised, counted } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import Section from '../shell/Section.svelte'
  import Authorship from './Authorship.svelte'
  import Clash from './Clash.svelte'
  import Composer from './Composer.svelte'
  import type { OrderDate } from './writing.ts'
  import OrderList from './OrderList.svelte'
  import Season from './Season.svelte'

  const { campaign, sight }: { campaign: Campaign; sight: Sight } = $props()

  const { book } = $derived(campaign)
  const { page, dates, writing } = $derived(book)
  const { turn, phase } = $derived(page)
  const opening = $derived(book.openingOf(sight, { turn, phase }, book.movedFrom))
  const unsaved = $derived(book.unsavedAt(page))
  const isMaintenance = $derived(phase === 'maintenance')
  const bySeason = $derived(campaign.state.options.pace === 'season')
  const ready = $derived(book.sitting.every((each) => each.ready))
  const refusedElsewhere = $derived(
    dates.flatMap((date) => book.unsavedAt(date) ?? []).filter((other) => other.refusal && other !== unsaved),
  )
  const overlooked = $derived(
    dates.find((date) => compareWhen(date, sight.now) === 0 && compareWhen(date, page) < 0 && !book.pageAt(date).ready),
  )

  let hasWritten = false

  $effect(() => {
    hasWritten ||= writing !== null
  })

  function labelOf(date: OrderDate): string {
    const saved = book.pageAt(date)
    const season = date.turn === sight.now.turn ? '' : `, ${seasonOf(date.turn, campaign.calendar)}`
    const notes = [
      ...(saved.orders.length > 0 ? [counted(saved.orders.length, 'order')] : []),
      ...(saved.ready ? ['ready'] : []),
    ]
    const now = compareWhen(date, sight.now) === 0 ? ' (now)' : ''
    return [capitalised(phaseName(date, campaign.calendar)) + season + now, ...notes].join(' · ')
  }

  /** The keyboard comes back here from a form that has closed under it. */
  function resume(button: HTMLElement): void {
    if (hasWritten && document.activeElement === document.body) button.focus()
  }

  function turnTo(index: number): void {
    const date = dates[index]
    if (date) book.turnTo(date)
  }
</script>

<Section title="Orders">
  {#snippet aside()}
    <select
      aria-label="Orders for"
      disabled={!book.canTurn}
      bind:value={() => dates.findIndex((date) => compareWhen(date, page) === 0), turnTo}
    >
      {#each dates as date, index (index)}<option value={index}>{labelOf(date)}</option>{/each}
    </select>
  {/snippet}

  {#if bySeason}<Season {campaign} {sight} />{/if}
  {#if overlooked && !(bySeason && overlooked.turn === page.turn)}
    <p class="notice">
      These orders are for later. The table is waiting for you in
      <button class="link" onclick={() => book.turnTo(overlooked)}>{phaseName(overlooked, campaign.calendar)}</button>.
    </p>
  {/if}
  <Authorship {campaign} {sight} date={page} />
  {#if page.orders.length > 0}
    <OrderList {campaign} {sight} {opening} />
  {:else if !writing}
    <p class="empty">
      <Glossed
        text={isMaintenance
          ? 'Regency and gold come in, and upkeep is paid. With no orders, your taxes, court and lines stay as they are.'
          : `No orders yet. You have ${describeSlots(sight)} in this round, and any number of free actions.`}
      />
    </p>
  {/if}

  {#if campaign.canPlay}
    {#each refusedElsewhere as other (other.id)}
      <p class="notice error" role="alert">
        Your orders for <button class="link" onclick={() => book.turnTo(other)}>
          {dateName(other, campaign.calendar)}
        </button>
        were not saved.
        {other.refusal}
      </p>
    {/each}
    {#if unsaved && book.clashes(unsaved)}
      <Clash {book} {sight} mine={unsaved} />
    {:else if unsaved?.refusal}
      <p class="notice error" role="alert">
        Not saved. {unsaved.refusal}
        <button class="link" onclick={() => book.save(page)}>Try again</button> or
        <button class="link" onclick={() => book.discard(page)}> go back to your saved orders </button>.
      </p>
    {/if}
    {#if writing}
      <Composer {campaign} {sight} {opening} {writing} />
    {:else}
      <div class="row">
        <button
          class={{ primary: page.orders.length === 0 && !isMaintenance && !page.ready }}
          onclick={() => book.begin({ kind: null, typed: {} })}
          {@attach resume}
        >
          {isMaintenance ? 'Change a setting' : 'Add an order'}
        </button>
        <button
          hidden={campaign.standsIn && sight.me.bot !== null}
          class={{
            primary: !ready && book.sitting.every((each) => each.orders.length > 0 || each.phase === 'maintenance'),
          }}
          onclick={() => book.setReady(!ready)}
        >
          {ready ? 'Not ready after all' : bySeason ? 'I am ready for the season' : 'I am ready'}
        </button>
        <span class="fine" role="status">
          {#if unsaved}
            {unsaved.refusal ? '' : campaign.online ? 'Saving…' : 'Will be sent when you are back online'}
          {:else if ready && campaign.state.waiting.has(sight.me.id)}
            <span class="badge">Saved for later</span>
          {:else if ready}
            <span class="badge good">Saved and ready</span>
          {:else if page.orders.length > 0}
            Draft saved
          {/if}
        </span>
      </div>
    {/if}
  {/if}
</Section>
