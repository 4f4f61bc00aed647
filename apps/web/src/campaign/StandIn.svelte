<!-- @component Says whose seat the referee is looking through, and whether they act for it. -->
<script lang="ts">
  import { isNonPlayer } from '@leyline/rules/hand'
  import { campaignPath } from '../shell/address.svelte.ts'
  import type { Campaign } from './campaign.svelte.ts'

  const { campaign }: { campaign: Campaign } = $props()

  const name = $derived(campaign.nameOf(campaign.viewer))
</script>

{#if campaign.standsIn}
  <p class="notice warning">
    You act for <b>{name}</b>. Others see only the regent act{isNonPlayer(campaign.state, campaign.viewer)
      ? ''
      : ', and the player is told that it was you'}.
    <a href={campaignPath(campaign.id, campaign.seat)}>Back to your desk</a>
  </p>
{:else}
  <p class="notice">
    You see only what this seat sees.
    {#if campaign.mayStandIn}<button class="link" onclick={() => (campaign.standInAsked = true)}>
        Act for {name}
      </button>{/if}
  </p>
{/if}
