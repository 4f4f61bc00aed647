<!-- @component Every campaign of the server, with the archived ones folded away, and how they are backed up. -->
<script lang="ts">
  import type { CampaignListing } from '@leyline/protocol'
  import Backups from './Backups.svelte'
  import HostedCampaign from './HostedCampaign.svelte'

  const { campaigns, ondeleted }: { campaigns: readonly CampaignListing[]; ondeleted: (id: string) => void } = $props()

  let listed = $derived(campaigns)
  const archived = $derived(listed.filter(({ archivedAt }) => archivedAt))

  function update(changed: CampaignListing): void {
    listed = listed.map((campaign) => (campaign.id === changed.id ? changed : campaign))
  }

  function strikeOff(id: string): void {
    listed = listed.filter((campaign) => campaign.id !== id)
    ondeleted(id)
  }
</script>

{#snippet cards(some: readonly CampaignListing[])}
  {#each some as campaign (campaign.id)}
    <HostedCampaign {campaign} onchanged={update} ondeleted={() => strikeOff(campaign.id)} />
  {/each}
{/snippet}

{@render cards(listed.filter(({ archivedAt }) => !archivedAt))}
{#if archived.length > 0}
  <details>
    <summary>Archived ({archived.length})</summary>
    <div class="stack">{@render cards(archived)}</div>
  </details>
{/if}
{#if listed.length === 0}
  <p class="empty">No campaign has been founded yet.</p>
{:else}
  <Backups />
{/if}

<style>
  summary {
    padding-block: 0.4rem;
  }
</style>
