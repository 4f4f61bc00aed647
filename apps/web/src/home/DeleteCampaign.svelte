<!-- @component Deletes a campaign, once the host or its founder has typed its name. -->
<script lang="ts">
  import { ApiError } from '@leyline/client'
  import type { CampaignListing } from '@leyline/protocol'
  import FieldFault from '../forms/FieldFault.svelte'
  import { explanationOf, server } from '../shell/server.ts'

  const { campaign, ondeleted }: { campaign: Pick<CampaignListing, 'id' | 'name'>; ondeleted: () => void } = $props()

  let typed = $state('')
  let fault = $state<string | null>(null)

  /** A name may hold marks that a keyboard lacks. */
  const plain = (name: string): string => name.toLowerCase().replace(/[\s'’]/g, '')
  const isNamed = $derived(typed !== '' && plain(typed) === plain(campaign.name))

  async function erase(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    try {
      await server.deleteCampaign(campaign.id)
      ondeleted()
    } catch (error) {
      if (error instanceof ApiError && error.code === 'not-found') ondeleted()
      else fault = explanationOf(error)
    }
  }
</script>

<form class="stack" onsubmit={erase}>
  <p class="notice warning">
    This erases <b>{campaign.name}</b> for every player, with all its history, letters and links. It cannot be undone. The
    referee can download a copy first.
  </p>
  <label class="field">
    To go on, type the campaign’s name
    <input autocomplete="off" bind:value={typed} {@attach (input) => input.focus()} />
  </label>
  <FieldFault {fault} />
  <div><button class="danger" disabled={!isNamed}>Delete for good</button></div>
</form>
