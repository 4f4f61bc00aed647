<script lang="ts">
  import { openHistory } from '@leyline/history'
  import { ARCHIVE, type Viewer } from '@leyline/rules/kernel'
  import Loading from '../shell/Loading.svelte'
  import { server } from '../shell/server.ts'
  import type { Sitting } from './campaign.svelte.ts'
  import CampaignConnection from './CampaignConnection.svelte'
  import { HistoryCache, keepHistoriesOf } from './history-cache.ts'
  import { viewFrom } from './seating.ts'

  const { id, viewer, tabId }: { id: string; viewer: Viewer; tabId: string | undefined } = $props()

  async function sitDown(): Promise<{ sitting: Sitting; isOutsideAccount: boolean }> {
    const { seats } = await server.session()
    void keepHistoriesOf(seats)
    const held = seats.filter(({ campaign }) => campaign === id)
    const asked = viewFrom(
      held.map(({ seat }) => seat),
      viewer,
    )
    const api = server.campaign(id, asked)
    // A referee may look through hundreds of seats, so only a seat's own stream is kept.
    const cache = asked.as === undefined ? new HistoryCache({ campaign: id, seat: viewer }) : undefined
    const [view, remembered] = await Promise.all([api.describe(), cache?.read()])
    // What is remembered may be damaged, or of another log.
    const opened = await openHistory(api, remembered).catch(() => openHistory(api))
    return {
      sitting: { api, view, cache, opened },
      isOutsideAccount: held.some(({ seat, inAccount }) => seat === view.seat && inAccount === false),
    }
  }
</script>

<Loading
  load={sitDown}
  waiting="Finding your seat"
  refused={viewer === ARCHIVE ? 'The archive is closed to you' : 'This browser does not hold that seat'}
  advice={viewer === ARCHIVE
    ? 'It opens to all who hold a link, once the campaign has ended and its referee says so.'
    : 'Open the link that your referee gave you, or sign in from the home page. If the link no longer works, ask for a new one.'}
>
  {#snippet children(seated)}<CampaignConnection {...seated} {tabId} />{/snippet}
</Loading>
