<!-- @component The cheapest ways for a wizard to bring an access to a province. -->
<script lang="ts">
  import { dateName, goldText, type ProvinceId } from '@leyline/rules/kernel'
  import { accessOf } from '@leyline/rules/ley'
  import { describeOrder } from '@leyline/rules/orders'
  import { LONGEST_WAY, waysToAccess, type Way } from '@leyline/rules/planning'
  import { capitalised, counted } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import { byName } from '../campaign/by-name.ts'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { listOf } from '../forms/questions.ts'
  import type { WhatIfPlan } from './plan.svelte.ts'

  interface Props {
    campaign: Campaign
    sight: Sight
    plan: WhatIfPlan
    onplanned: () => void
  }

  const { campaign, sight, plan, onplanned }: Props = $props()
  const id = $props.id()

  let province = $state<ProvinceId>('')
  let level = $state<number | null>(1)
  let crowded = $state(false)

  const { lastLaid } = $derived(plan)
  const foreseen = $derived(lastLaid?.after ?? sight)
  const held = $derived(accessOf(sight).get(province) ?? 0)
  const ways = $derived(province && level ? waysToAccess(foreseen, province, level) : null)
  const strongest = $derived(Math.max(0, ...accessOf(foreseen).values()))

  $effect(() => {
    const paths = (ways?.[0]?.orders ?? []).map((order) => listOf(order.path ?? order.at))
    campaign.picking = {
      prompt: 'Pick where you want to cast',
      needs: ['ley'],
      pickable: null,
      picked: province ? [province, ...paths.flat()] : [],
      path: paths.find((path) => path.length > 1) ?? null,
      onpick: (picked) => (province = picked),
    }
    return () => (campaign.picking = null)
  })

  function take({ orders }: Way): void {
    crowded = !plan.schedule(orders)
    if (!crowded) onplanned()
  }
</script>

<div class="goal">
  <div class="field">
    <label for={id}>Province</label>
    <select {id} bind:value={province}>
      <option value="">Choose…</option>
      {#each byName(campaign.state.provinces) as each (each.id)}<option value={each.id}>{each.name}</option>{/each}
    </select>
  </div>
  <label class="field">Access wanted<input type="number" min="1" bind:value={level} /></label>
</div>

{#if lastLaid}
  <p class="fine">This counts on your orders and your plan, up to {dateName(lastLaid, campaign.calendar)}.</p>
{/if}

<div class="stack" aria-live="polite">
  {#each ways ?? [] as way (way)}
    {const { orders, price } = $derived(way)}
    {#if orders.length === 0 && held >= (level ?? 0)}
      <p class="notice good">You already have access {held} in {sight.where(province)}.</p>
    {:else if orders.length === 0}
      <p class="notice good">
        Your orders already bring access {accessOf(foreseen).get(province)} to {sight.where(province)}.
      </p>
    {:else}
      <article class="card stack">
        <h3>{counted(orders.length, 'action')}, {price.rp} RP and {goldText(price.gb)} GB</h3>
        <ol>
          {#each orders as order, index (index)}
            <li>
              {capitalised(describeOrder(foreseen, order))}{order.joins ? `, branching from ${order.joins}` : ''}
              {#if listOf(order.path).length > 2}<br /><span class="fine">
                  {listOf(order.path).map(sight.where).join(' – ')}
                </span>{/if}
            </li>
          {/each}
        </ol>
        <div><button class="small primary" onclick={() => take(way)}>Add to the plan</button></div>
      </article>
    {/if}
  {:else}
    <p class="empty">
      {#if !ways}
        Choose a province, here or on the map.
      {:else if (level ?? 0) > strongest}
        No source that you can use is that strong. Your best access is {strongest}.
      {:else}
        No {LONGEST_WAY} actions can bring that much from your own sources to {sight.where(province)}.
      {/if}
    </p>
  {/each}
  {#if crowded}<p class="notice error" role="alert">Too few of the coming rounds have their action free.</p>{/if}
  {#if ways?.[0]?.orders.length}<p class="fine">
      Each new line and hook-up adds to your upkeep, as the plan will show.
    </p>{/if}
</div>

<style>
  .goal {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--gap);
  }

  article {
    gap: 0.4rem;
  }

  ol {
    padding-left: 1.4rem;
  }
</style>
