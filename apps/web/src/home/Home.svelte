<script lang="ts">
  import type { CampaignListing, Session } from '@leyline/protocol'
  import { keepHistoriesOf } from '../campaign/history-cache.ts'
  import Loading from '../shell/Loading.svelte'
  import { server } from '../shell/server.ts'
  import SeatOverview from './SeatOverview.svelte'

  async function load(): Promise<{ session: Session; campaigns: CampaignListing[] }> {
    const session = await server.session()
    void keepHistoriesOf(session.seats)
    return { session, campaigns: session.host ? await server.campaigns() : [] }
  }
</script>

<svelte:head><title>Leyline</title></svelte:head>

<Loading {load} waiting="Leyline" refused="Your seats could not be listed">
  {#snippet children(held)}<SeatOverview {...held} />{/snippet}
</Loading>
