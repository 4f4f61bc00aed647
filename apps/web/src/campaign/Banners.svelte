<!-- @component What a reader must know on whichever tab is open. -->
<script lang="ts">
  import { missesOf } from '@leyline/rules/clock'
  import { ARCHIVE, dateName } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import { spanName } from '../clock/times.ts'
  import Unsent from '../outbox/Unsent.svelte'
  import { campaignPath } from '../shell/address.svelte.ts'
  import { NUMBER } from '../storage/contents.ts'
  import type { Campaign } from './campaign.svelte.ts'
  import { Request } from './request.svelte.ts'
  import StandIn from './StandIn.svelte'

  const { campaign, tab }: { campaign: Campaign; tab: string } = $props()

  const request = new Request()
  const { viewer, sight } = $derived(campaign)
  const { ended, archiveOpen, clock } = $derived(campaign.state)
  const plays = $derived(campaign.canAct && sight !== null && !sight.me.dead && !ended)
  const misses = $derived(missesOf(clock, viewer))
  const heeded = $derived(campaign.stored('rewind-heeded', NUMBER, 0))
  /** A rewind is news until its phase has been played again. */
  const rewind = $derived.by(() => {
    const since = Math.max(heeded.value, campaign.history.placesOf('phase-resolved').at(-1) ?? 0)
    const n = campaign.history.placesOf('rewound').findLast((place) => place > since)
    const event = n === undefined ? undefined : campaign.recall((history) => history.between(n, n)[0]?.event)
    return n !== undefined && event?.type === 'rewound' ? { n, event } : undefined
  })
</script>

{#if !campaign.online}
  <p class="notice warning" role="status">
    Reconnecting… Carry on: what you write is kept, and sent when the server answers.
  </p>
{:else if campaign.cannotRecall}
  <p class="notice warning" role="status">A part of the history could not be fetched. This page keeps trying.</p>
{/if}
<Unsent {campaign} {tab} />
{#if viewer === ARCHIVE}
  <p class="notice">
    This is the archive, with every seat’s secrets.
    <a href={campaignPath(campaign.id, campaign.seat)}>Back to your seat</a>
  </p>
{:else if campaign.isArchived && campaign.isOwnView}
  <p class="notice" role="status">The host has archived this campaign. You can read it, but not play.</p>
{:else if !campaign.isOwnView}
  <StandIn {campaign} />
{:else if ended}
  <p class="notice" role="status">
    The campaign has ended.
    {#if archiveOpen}<a href={campaignPath(campaign.id, ARCHIVE)}>Read the archive</a>{/if}
  </p>
{:else if rewind && !campaign.inPast}
  {const { reason } = $derived(rewind.event)}
  <p class="notice warning" role="status">
    The campaign was rewound to {dateName(rewind.event, campaign.calendar)}{reason ? `: “${reason}”` : '.'}
    {#if plays}Your orders for it are drafts again, and so are any for later phases.{/if}
    <button class="link" onclick={() => (heeded.value = rewind.n)}>Understood</button>
  </p>
{/if}
{#if plays && sight?.me.bot}
  <p class="notice warning" role="status">
    A bot is minding your realm.
    <button
      class="link"
      disabled={request.pending}
      onclick={() => request.send(campaign, { type: 'seat', regent: viewer, bot: null })}
    >
      Take it back
    </button>
    {request.refusal}
  </p>
{:else if plays && misses > 0 && clock.settings.misses > 0}
  <p class="notice warning" role="status">
    You have missed {counted(misses, 'deadline')}. At {clock.settings.misses} in a row, a bot minds your realm.
  </p>
{/if}
{#if clock.deserted && !ended && !campaign.inPast}
  <p class="notice warning" role="status">
    The clock is paused, since every player is absent. It runs again when one is back.
    {#if campaign.manages && campaign.canAct}
      <button class="link" disabled={request.pending} onclick={() => request.send(campaign, { type: 'resume' })}>
        Run it to the next deadline
      </button>
    {/if}
  </p>
{/if}
{#if campaign.delay > 0}
  <p class="notice">Spectators see everything {spanName(campaign.delay)} after it happens.</p>
{/if}
{#if campaign.inPast && tab !== 'history'}
  <p class="notice">You are looking at the past. <a href={campaign.pathTo(tab, null)}>Return to the present</a></p>
{/if}

<style>
  p {
    max-height: 20dvh;
    padding-block: 0.2rem;
    overflow-y: auto;
    border-width: 0 0 1px;
    border-radius: 0;
    font-size: 0.95rem;
    text-align: center;
  }
</style>
