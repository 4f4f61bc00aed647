<script lang="ts">
  import type { CampaignApi } from '@leyline/client'
  import type { CampaignView } from '@leyline/protocol'
  import { ARCHIVE, type Viewer } from '@leyline/rules/kernel'
  import Loading from '../shell/Loading.svelte'
  import { server } from '../shell/server.ts'
  import CampaignConnection from './CampaignConnection.svelte'
  import { viewFrom } from './seating.ts'

  const { id, viewer, tabId }: { id: string; viewer: Viewer; tabId: string | undefined } = $props()

  async function sitDown(): Promise<{ api: CampaignApi; view: CampaignView; isOutsideAccount: boolean }> {
    const held = (await server.session()).seats.filter(({ campaign }) => campaign === id)
    const api = server.campaign(
      id,
      viewFrom(
        held.map(({ seat }) => seat),
        viewer,
      ),
    )
    const view = await api.describe()
    return {
      api,
      view,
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
