<!-- @component Holds a campaign's connection open for as long as its page is. -->
<script lang="ts">
  import { SPECTATOR } from '@leyline/rules/kernel'
  import { onDestroy, untrack } from 'svelte'
  import Notice from '../shell/Notice.svelte'
  import { Campaign, type Sitting } from './campaign.svelte.ts'
  import CampaignLayout from './CampaignLayout.svelte'

  interface Props {
    sitting: Sitting
    tabId: string | undefined
    /** Whether the browser is signed in, to an account that lacks this seat. */
    isOutsideAccount: boolean
  }

  const { sitting, tabId, isOutsideAccount }: Props = $props()

  const campaign = untrack(() => new Campaign(sitting))
  // Without its code the page works all the same, and keeps its marks and plans to itself until it is loaded again.
  const syncing =
    campaign.seat === SPECTATOR
      ? undefined
      : import('../devices/memo-sync.ts').then(
          ({ MemoSync }) => new MemoSync(campaign),
          () => undefined,
        )

  onDestroy(() => {
    campaign.close()
    void syncing?.then((sync) => sync?.close())
  })
</script>

{#if campaign.status === 'denied'}
  <Notice title="This link no longer works">
    It was revoked or replaced, or this device was signed out. Sign in again, or ask the referee for a new link: your
    seat and its history are as you left them.
  </Notice>
{:else if campaign.loaded && campaign.moment > 0}
  <CampaignLayout {campaign} {tabId}>
    {#if isOutsideAccount}
      {#await import('../accounts/AccountBanner.svelte') then { default: AccountBanner }}<AccountBanner
          {campaign}
        />{/await}
    {/if}
  </CampaignLayout>
{:else}
  <Notice busy title={sitting.view.name}>
    {campaign.status === 'reconnecting' ? 'The server is not answering. This page keeps trying.' : 'Unrolling the map…'}
  </Notice>
{/if}
