<!-- @component Tells someone who is signed in that the open seat is not in their account. -->
<script lang="ts">
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { FLAG } from '../storage/contents.ts'
  import AccountOffer from './AccountOffer.svelte'

  const { campaign }: { campaign: Campaign } = $props()

  let isAdded = $state(false)
  const declined = $derived(campaign.stored('account-declined', FLAG, false))
</script>

{#if !isAdded && !declined.value}
  <p class="notice">
    This seat is only in this browser.
    <AccountOffer held={{ campaign: campaign.id, seat: campaign.seat }} onadded={() => (isAdded = true)} />
    or <button class="link" onclick={() => (declined.value = true)}>leave it so</button>.
  </p>
{/if}

<style>
  p {
    padding-block: 0.2rem;
    border-width: 0 0 1px;
    border-radius: 0;
    font-size: 0.95rem;
    text-align: center;
  }
</style>
