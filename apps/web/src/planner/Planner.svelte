<script lang="ts">
  import { isWizard } from '@leyline/rules/world'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Switch from '../shell/Switch.svelte'
  import Access from './Access.svelte'
  import Cuts from './Cuts.svelte'
  import { WhatIfPlan } from './plan.svelte.ts'
  import Rounds from './Rounds.svelte'

  const { campaign }: TabProps = $props()

  const { sight } = $derived(campaign)
  const plan = $derived(new WhatIfPlan(campaign))
  let view = $state('Coming rounds')
</script>

{#if !sight || sight.me.dead || campaign.state.ended}
  <p class="empty">There is nothing more to plan.</p>
{:else}
  <Switch views={isWizard(sight.me) ? ['Coming rounds', 'Reach a province', 'Weak points'] : []} bind:view />
  {#if view === 'Reach a province'}
    <Access {campaign} {sight} {plan} onplanned={() => (view = 'Coming rounds')} />
  {:else if view === 'Weak points'}
    <Cuts {campaign} />
  {:else}
    <Rounds {campaign} {plan} />
  {/if}
{/if}
