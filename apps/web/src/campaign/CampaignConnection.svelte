<!-- @component Holds a campaign's connection open for as long as its page is. -->
<script lang="ts">
  import type { CampaignApi } from '@leyline/client'
  import type { CampaignView } from '@leyline/protocol'
  import { onDestroy, untrack } from 'svelte'
  import Notice from '../shell/Notice.svelte'
  import { Campaign } from './campaign.svelte.ts'
  import CampaignLayout from './CampaignLayout.svelte'

  const { api, view, tabId }: { api: CampaignApi; view: CampaignView; tabId: string | undefined } = $props()

  const campaign = untrack(() => new Campaign(api, view))
  onDestroy(() => campaign.close())
</script>

{#if campaign.status === 'denied'}
  <Notice title="This link no longer works">
    It was revoked or replaced. Ask the referee for a new one: your seat and its history are as you left them.
  </Notice>
{:else if campaign.loaded}
  <CampaignLayout {campaign} {tabId} />
{:else}
  <Notice busy title={view.name}>
    {campaign.status === 'reconnecting' ? 'The server is not answering. This page keeps trying.' : 'Unrolling the map…'}
  </Notice>
{/if}
