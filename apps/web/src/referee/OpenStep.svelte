<!-- @component The open step: what each regent has sent, and the word to close it. A host sees only who is ready. -->
<script lang="ts">
  import { missesOf } from '@leyline/rules/clock'
  import { describePayment } from '@leyline/rules/desk'
  import { compareWhen, goldIn, phaseName, type RegentId } from '@leyline/rules/kernel'
  import { describeBid, describeOrder, type Order } from '@leyline/rules/orders'
  import { capitalised, counted } from '@leyline/rules/words'
  import { livingRegents, Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import RegentName from '../campaign/RegentName.svelte'
  import { Request } from '../campaign/request.svelte.ts'
  import { chainOf } from '../orders/fallbacks.ts'
  import Section from '../shell/Section.svelte'
  import Refusal from './Refusal.svelte'
  import SeatList from './SeatList.svelte'

  const { campaign, step }: { campaign: Campaign; step: NonNullable<Campaign['step']> } = $props()

  const request = new Request()
  const { waiting, domains, clock, options } = $derived(campaign.state)
  const name = $derived(
    step.step === 'reactions'
      ? `the reactions of ${phaseName(step, campaign.calendar)}`
      : phaseName(step, campaign.calendar),
  )
  /** Those who are waited for come first. */
  const regents = $derived(
    livingRegents(campaign.state).toSorted((a, b) => Number(waiting.has(b.id)) - Number(waiting.has(a.id))),
  )

  /** An order with its own words, and what is offered with them. */
  function deedOf(sight: Sight, order: Order): string {
    const words = typeof order.text === 'string' ? `: “${order.text}”` : ''
    const offered = { rp: Number(order.rp ?? 0), gb: goldIn(String(order.gb)) ?? 0 }
    return describeOrder(sight, order) + words + (order.do === 'custom' ? `, paying ${describePayment(offered)}` : '')
  }

  /** His orders for this phase and the rest of its turn, and his bids. */
  function deedsOf(regent: RegentId): string[] {
    if (!domains.has(regent)) return []
    const sight = new Sight(campaign.state, regent)
    const pages = sight.domain.orders.filter((saved) => saved.turn === step.turn && compareWhen(saved, step) >= 0)
    return [
      ...pages.flatMap(({ phase, orders }) =>
        orders.map((order) => {
          const deeds = chainOf(order).map((each) => deedOf(sight, each))
          return (
            (phase === step.phase ? '' : `${phaseName({ ...step, phase }, campaign.calendar)}: `) +
            deeds.join(', or else ')
          )
        }),
      ),
      ...sight.domain.phase.bids.map((bid) => describeBid(bid, campaign.names)),
    ]
  }

  function standingOf(regent: RegentId): { label: string; tone: string } {
    if (!waiting.has(regent)) return { label: 'ready', tone: 'good' }
    const saved = step.step === 'orders' ? domains.get(regent)?.orders : undefined
    if (!saved) return { label: 'deciding', tone: '' }
    return saved.some((page) => compareWhen(page, step) === 0)
      ? { label: 'draft saved', tone: '' }
      : { label: 'nothing sent', tone: 'warning' }
  }

  function resolve(): void {
    if (
      waiting.size > 0 &&
      !confirm(`Close ${name} with ${counted(waiting.size, 'regent')} not ready? Their saved drafts will run.`)
    )
      return
    void request.send(campaign, { type: 'resolve', ...step })
  }
</script>

<Section title={capitalised(name)}>
  {#snippet aside()}
    {#if campaign.canAct}
      <button class="primary" disabled={request.pending} onclick={resolve}>
        {options.review ? 'Close now' : 'Resolve now'}
      </button>
    {/if}
  {/snippet}
  <Refusal {request} />
  <p class="fine">
    {regents.length - waiting.size} of {regents.length} ready.
    {#if regents.every(({ bot }) => bot)}Bots hold every seat, so the step waits for you or for a deadline.{/if}
    {#if options.review}Closing it shows the outcome to you alone.{/if}
  </p>
  <SeatList items={regents} nameOf={({ name }) => name} isBot={({ bot }) => bot !== null}>
    {#snippet each({ id, bot })}
      {const { label, tone } = $derived(standingOf(id))}
      {const misses = $derived(missesOf(clock, id))}
      <div class="spread">
        <span>
          <RegentName {campaign} {id} />
          {#if bot}<span class="fine">· bot</span>{/if}
          {#if misses > 0}<span class="fine">· missed {counted(misses, 'deadline')}</span>{/if}
        </span>
        <span class={['badge', tone]}>{label}</span>
      </div>
      {#each deedsOf(id) as deed, index (index)}<div class="fine">{capitalised(deed)}</div>{/each}
    {/snippet}
  </SeatList>
</Section>
