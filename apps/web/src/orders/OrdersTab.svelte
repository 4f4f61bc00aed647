<script lang="ts">
  import { dateKey, dateName } from '@leyline/rules/kernel'
  import { describeOrder } from '@leyline/rules/orders'
  import { listed } from '@leyline/rules/words'
  import type { Trouble } from '@leyline/rules/world'
  import Readiness from '../campaign/Readiness.svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Settings from '../domain/Settings.svelte'
  import { threatsTo } from '../domain/threats.ts'
  import Troubles from '../domain/Troubles.svelte'
  import GlossedList from '../glossary/GlossedList.svelte'
  import Guide from '../guide/Guide.svelte'
  import News from '../history/News.svelte'
  import Section from '../shell/Section.svelte'
  import OrderPage from './OrderPage.svelte'
  import Reactions from './Reactions.svelte'
  import Stances from './Stances.svelte'

  const { campaign }: TabProps = $props()

  const { sight, step, book } = $derived(campaign)
  const threats = $derived(sight ? threatsTo(sight) : [])

  /** A trouble takes its toll at this season's end, so a page of the next is no place for its answer. */
  function answer({ event }: Trouble): void {
    const date = book.page.turn === campaign.state.now.turn ? book.page : book.dates[0]
    book.beginAction({ kind: 'answer-event', typed: { event } }, date)
  }
</script>

{#if campaign.state.ended}
  <p class="empty">No more orders are given. The history, your domain and your letters stay open.</p>
{:else if sight?.me.dead}
  <p class="notice">{sight.me.name} is dead, and gives no more orders. You can still follow the campaign.</p>
{:else if sight}
  {#if campaign.canAct && step?.step === 'orders'}<Guide {campaign} {sight} />{/if}
  {#each campaign.canPlay ? book.missed : [] as page (dateKey(page))}
    <div class="notice warning" role="alert">
      These orders were not saved before {dateName(page, campaign.calendar)} ended: {listed(
        page.orders.map((order) => describeOrder(sight, order)),
      )}.
      <button
        class="link"
        onclick={() => {
          book.write([...book.page.orders, ...page.orders])
          book.discard(page)
        }}
      >
        Give them now
      </button>
      or
      <button class="link" onclick={() => book.discard(page)}> forget them </button>.
    </div>
  {/each}
  {#if step && step.step !== 'orders'}
    {#if step.step === 'reactions'}
      {#key dateKey(step)}<Reactions {campaign} {sight} date={step} />{/key}
    {:else}
      <p class="notice">
        The orders for {dateName(step, campaign.calendar)} are closed. You will see what came of them once the referee publishes
        it.
      </p>
    {/if}
    <details open={book.writing !== null}>
      <summary class="fine">Orders for later phases</summary>
      <OrderPage {campaign} {sight} />
    </details>
  {:else}
    <OrderPage {campaign} {sight} />
    <Troubles {sight} onanswer={campaign.canPlay && !book.writing ? answer : undefined} />
    {#if threats.length > 0}<Section title="Threats"><GlossedList lines={threats} /></Section>{/if}
    {#if book.page.phase === 'maintenance'}<Section title="As things stand"><Settings {sight} /></Section>{/if}
  {/if}
{/if}
<Readiness {campaign} />
<News {campaign} />
{#if sight && !sight.me.dead && !campaign.state.ended}<Stances {campaign} {sight} />{/if}
