<!-- @component One phase of the plan: its orders, how each is supposed to go, and what it leaves. -->
<script lang="ts">
  import { oddsOf } from '@leyline/rules/dice'
  import { isRound, phaseName, seasonName } from '@leyline/rules/kernel'
  import { accessOf } from '@leyline/rules/ley'
  import { accessChanges, type RehearsedPhase } from '@leyline/rules/planning'
  import { capitalised, listed, signed } from '@leyline/rules/words'
  import { powerOf, type Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Section from '../shell/Section.svelte'
  import type { WhatIfPlan } from './plan.svelte.ts'
  import Trial from './Trial.svelte'

  interface Props {
    campaign: Campaign
    plan: WhatIfPlan
    rehearsed: RehearsedPhase
    writing: boolean
  }

  let { campaign, plan, rehearsed, writing = $bindable() }: Props = $props()

  const FIGURES: [string, (sight: Sight) => number][] = [
    ['RP', ({ domain }) => domain.rp],
    ['GB', ({ domain }) => domain.gb],
    ['power', (sight) => powerOf(sight.lands(), sight.me.id)],
  ]
  const RESULTS = { success: 'succeeds', failure: 'fails', unknown: 'hangs on what you cannot see', void: 'void' }

  const { turn, phase, orders, upshots, before, after } = $derived(rehearsed)
  const access = $derived(accessChanges(accessOf(before), accessOf(after)))

  function suppose(index: number, fails: boolean): void {
    plan.write(
      rehearsed,
      orders.map((planned, at) => (at === index ? { ...planned, fails } : planned)),
    )
  }
</script>

{#snippet supposition(index: number, chance: string)}
  <label class="fine">
    <input type="checkbox" bind:checked={() => orders[index]?.fails ?? false, (fails) => suppose(index, fails)} />
    Suppose that it fails{chance}
  </label>
{/snippet}

<Section title="{capitalised(phaseName({ turn, phase }, campaign.calendar))}, {seasonName(turn, campaign.calendar)}">
  {#snippet aside()}
    {#if !writing}
      <button class="small" onclick={() => (writing = true)}>
        {isRound(phase) ? 'Try an order' : 'Try a setting'}
      </button>
    {/if}
  {/snippet}

  {#each upshots as chain, index (index)}
    <div class="order">
      <div>
        {#each chain as upshot, depth (depth)}
          {const odds = $derived(upshot.result === 'void' || !upshot.check ? null : oddsOf(upshot.check))}
          <p>
            {depth > 0 ? `Instead, ${upshot.deed}` : capitalised(upshot.deed)}
            <span class={['badge', upshot.result === 'success' ? 'good' : 'warning']}>{RESULTS[upshot.result]}</span>
          </p>
          {#if upshot.result === 'void'}
            <p class="fine">{upshot.reason}</p>
          {:else if odds === 0 || odds === 1}
            <p class="fine">No roll can change that, unless someone bids.</p>
          {:else if odds !== null}
            {@render supposition(index, ` (${Math.round(100 - odds * 100)}% chance)`)}
          {/if}
        {/each}
        <!-- An order given since may have made this one void. What was supposed of it still stands. -->
        {#if orders[index]?.fails && chain.every(({ result }) => result === 'void')}{@render supposition(
            index,
            '',
          )}{/if}
      </div>
      <button
        class="small quiet"
        aria-label="Remove order {index + 1}"
        onclick={() => plan.write(rehearsed, orders.toSpliced(index, 1))}
      >
        ×
      </button>
    </div>
  {/each}

  {#if writing}
    <Trial
      {campaign}
      {rehearsed}
      ondone={(order) => {
        if (order) plan.write(rehearsed, [...orders, { order, fails: false }])
        writing = false
      }}
    />
  {/if}

  <p class="fine">
    {isRound(phase) ? 'Leaves' : 'Income and upkeep leave about'}
    {#each FIGURES as [unit, of], index (unit)}
      {index > 0 ? ', ' : ''}<b>{of(after)} {unit}</b>{of(after) === of(before)
        ? ''
        : ` (${signed(of(after) - of(before))})`}
    {/each}
    {#if access.length > 0}
      <br />Access: {listed(access.map((change) => `${campaign.where(change.in)} ${change.from} → ${change.to}`))}
    {/if}
  </p>
</Section>

<style>
  .order {
    display: flex;
    align-items: start;
    justify-content: space-between;
    padding: 0.3rem 0.2rem 0.3rem 0.6rem;
    border-left: 3px dashed var(--rule-strong);
    background: var(--paper-raised);
  }

  .order p {
    margin: 0;
  }
</style>
