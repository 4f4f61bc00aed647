<!-- @component One campaign as its host sees it: its links, and the ways to archive it, bring it back or delete it. -->
<script lang="ts">
  import type { CampaignListing } from '@leyline/protocol'
  import FieldFault from '../forms/FieldFault.svelte'
  import Seats from '../referee/Seats.svelte'
  import { explanationOf, server } from '../shell/server.ts'
  import DeleteCampaign from './DeleteCampaign.svelte'

  interface Props {
    campaign: CampaignListing
    onchanged: (campaign: CampaignListing) => void
    ondeleted: () => void
  }
  const { campaign, onchanged, ondeleted }: Props = $props()

  type Part = 'links' | 'archive' | 'delete'
  let opened = $state<Part | null>(null)
  let fault = $state<string | null>(null)
  const { id, name, createdAt, archivedAt } = $derived(campaign)

  const dayOf = (time: string): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' })

  async function change(request: Promise<CampaignListing>): Promise<void> {
    try {
      onchanged(await request)
    } catch (error) {
      fault = explanationOf(error)
    }
  }
</script>

{#snippet opener(part: Part, text: string)}
  <button
    class={['small', { quiet: part !== 'links' }]}
    aria-label={part === 'links' ? undefined : `${text} ${name}`}
    aria-expanded={opened === part}
    onclick={() => (opened = opened === part ? null : part)}
  >
    {text}
  </button>
{/snippet}

<div class="card stack">
  <div class="spread">
    <span>
      <b>{name}</b><br />
      <span class="fine">{archivedAt ? `archived ${dayOf(archivedAt)}` : `founded ${dayOf(createdAt)}`}</span>
    </span>
    <span class="row">
      {@render opener('links', 'Links')}
      {#if archivedAt}
        <button class="small quiet" aria-label="Bring back {name}" onclick={() => change(server.unarchiveCampaign(id))}>
          Bring back
        </button>
      {:else}
        {@render opener('archive', 'Archive')}
      {/if}
      {@render opener('delete', 'Delete')}
    </span>
  </div>
  {#if opened === 'links'}
    <Seats api={server.campaign(id)} />
  {:else if opened === 'archive'}
    <p>
      Its clock and its bots will stop. Everyone can still read it with their link, but nobody can play. You can bring
      it back, with the time that was left.
    </p>
    <div><button class="primary" onclick={() => change(server.archiveCampaign(id))}>Archive it</button></div>
  {:else if opened === 'delete'}
    <DeleteCampaign {campaign} {ondeleted} />
  {/if}
  <FieldFault {fault} />
</div>

<style>
  .spread {
    flex-wrap: wrap;
  }
</style>
