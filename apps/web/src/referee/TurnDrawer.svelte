<!-- @component The open step or its review, the matters that wait, and the referee's rulings. -->
<script lang="ts">
  import type { DrawerProps } from './desk.svelte.ts'
  import OpenStep from './OpenStep.svelte'
  import Queue from './Queue.svelte'
  import Narrative from './review/Narrative.svelte'
  import Preview from './review/Preview.svelte'
  import Review from './review/Review.svelte'
  import RulingForm from './RulingForm.svelte'

  const { campaign, desk }: DrawerProps = $props()

  const { step } = $derived(campaign)
</script>

{#if step && desk.outcome}
  <Review {desk} {step} outcome={desk.outcome} />
{:else if step}
  <OpenStep {campaign} {step} />
{/if}
{#if campaign.state.options.referee !== 'none'}
  <Queue {desk} />
  {#if campaign.canAct}
    <RulingForm {desk} />
    <Narrative {desk} />
  {/if}
  {#if desk.outcome}<Preview {campaign} passages={desk.outcome.passages} />{/if}
{/if}
