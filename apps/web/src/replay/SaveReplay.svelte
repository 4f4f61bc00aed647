<script lang="ts">
  import type { CampaignApi } from '@leyline/client'
  import type { SeenEvent } from '@leyline/protocol'
  import { ARCHIVE, seesAll, type Viewer } from '@leyline/rules/kernel'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { explanationOf, server } from '../shell/server.ts'
  import { download } from '../world/download.ts'
  import { replayFile, dataUrlOf, fetched } from './replay-file.ts'

  const { campaign }: { campaign: Campaign } = $props()

  let busy = $state(false)
  let problem = $state('')

  const { name, archiveOpen } = $derived(campaign.history.present.state)

  async function streamOf(api: CampaignApi): Promise<SeenEvent[]> {
    const events: SeenEvent[] = []
    for (let more = true; more;) {
      const page = await api.events(events.length)
      events.push(...page.events)
      more = page.more
    }
    return events
  }

  async function save(viewer: Viewer): Promise<void> {
    busy = true
    problem = ''
    try {
      const { id, seat, map, api } = campaign
      const events = await streamOf(viewer === campaign.viewer ? api : server.campaign(id, { seat, as: viewer }))
      const background = map && { ...map, url: await dataUrlOf(await (await fetched(api.mapUrl(map))).blob()) }
      download(
        new File([await replayFile(name, { viewer, events, background })], `${name}.html`, { type: 'text/html' }),
      )
    } catch (error) {
      problem = explanationOf(error)
    } finally {
      busy = false
    }
  }
</script>

<Section title="Keep this history">
  <p class="fine">
    One HTML file that replays the campaign with no server. It holds all that this seat knows, secrets and letters
    included, so mind who gets it.
  </p>
  <div class="row" aria-busy={busy}>
    <button class="small" disabled={busy} onclick={() => save(campaign.viewer)}>Save as a replay</button>
    {#if archiveOpen && !seesAll(campaign.viewer)}
      <button class="small" disabled={busy} onclick={() => save(ARCHIVE)}>Save with everyone’s secrets</button>
    {/if}
  </div>
  {#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
</Section>
