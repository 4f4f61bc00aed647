<!-- @component Says so if a phase's orders are the referee's work, or a bot's that the referee is about to change. -->
<script lang="ts">
  import { savedFor } from '@leyline/rules/orders'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { Request } from '../campaign/request.svelte.ts'
  import type { OrderDate } from './writing.ts'

  const { campaign, sight, date }: { campaign: Campaign; sight: Sight; date: OrderDate } = $props()

  const request = new Request()
  const by = $derived(savedFor(sight.domain, date)?.by)
  const isBots = $derived(campaign.standsIn && sight.me.bot !== null)

  function handBack(): void {
    void request.send(campaign, { type: 'hand-back', regent: sight.me.id, turn: date.turn, phase: date.phase })
  }
</script>

{#if by === 'referee' && isBots}
  <p class="fine">
    These are your orders, and the bot leaves them alone.
    <button class="link" disabled={request.pending} onclick={handBack}>Leave the phase to the bot</button>
    {request.refusal}
  </p>
{:else if by === 'referee'}
  <p class="notice">The referee gave these orders in the name of {sight.me.name}.</p>
{:else if by === 'bot' && isBots}
  <p class="fine">This is the bot’s choice. Change anything, and the phase is yours.</p>
{/if}
