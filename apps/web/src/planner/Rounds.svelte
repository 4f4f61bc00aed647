<!-- @component The coming phases as the plan would play out, and the means to adopt it. -->
<script lang="ts">
  import { dateKey } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import type { WhatIfPlan } from './plan.svelte.ts'
  import PlannedPhase from './PlannedPhase.svelte'

  const { campaign, plan }: { campaign: Campaign; plan: WhatIfPlan } = $props()

  let writingIn = $state<string | null>(null)
  let adopting = $state(false)
  let outcome = $state.raw<{ refusal: string | null } | null>(null)

  async function adopt(): Promise<void> {
    adopting = true
    outcome = { refusal: await plan.adopt() }
    adopting = false
  }
</script>

<p class="fine">
  Try orders on what you know. Rivals are taken to do nothing, and dice other than your checks to fall middling. Nothing
  is sent until you adopt the plan.
</p>

{#each plan.rehearsed as rehearsed (dateKey(rehearsed))}
  <PlannedPhase
    {campaign}
    {plan}
    {rehearsed}
    bind:writing={
      () => writingIn === dateKey(rehearsed), (writing) => (writingIn = writing ? dateKey(rehearsed) : null)
    }
  />
{/each}
{#if plan.goesFurther}<button class="small quiet" onclick={() => (plan.far = true)}>Look further ahead</button>{/if}

{#if plan.changed.length > 0}
  <footer class="card stack">
    {#if outcome?.refusal}<p class="notice error" role="alert">Not all of it was saved. {outcome.refusal}</p>{/if}
    <div class="row">
      <button class="primary" disabled={adopting || !campaign.canPlay} onclick={adopt}>Adopt as orders</button>
      <button class="quiet" onclick={() => plan.clear()}>Start again</button>
      <span class="fine">Replaces your orders for {counted(plan.changed.length, 'phase')}.</span>
    </div>
  </footer>
{:else if outcome?.refusal === null}
  <p class="notice good" role="status">
    Saved as drafts. Say that you are ready under <a href={campaign.pathTo('orders')}>Orders</a>.
  </p>
{/if}

<style>
  .row {
    gap: 0.2rem 0.5rem;
  }
</style>
