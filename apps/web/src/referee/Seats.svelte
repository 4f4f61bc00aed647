<!-- @component A campaign's seats and their links. Only hashes are stored, so a link is shown once, when it is made. -->
<script lang="ts">
  import type { State } from '@leyline/campaign'
  import type { CampaignApi } from '@leyline/client'
  import type { Handover, Seat } from '@leyline/protocol'
  import { SPECTATOR, type Viewer } from '@leyline/rules/kernel'
  import { countLeftovers } from '@leyline/rules/orders'
  import { onMount, type Snippet } from 'svelte'
  import { SvelteMap } from 'svelte/reactivity'
  import { isAtDesk } from '../campaign/seating.ts'
  import { reveal } from '../shell/reveal.ts'
  import { explanationOf } from '../shell/server.ts'
  import { TEXT } from '../storage/contents.ts'
  import { StoredValue } from '../storage/local.ts'
  import HandoverForm from './HandoverForm.svelte'
  import LocalOnly from './LocalOnly.svelte'
  import SeatLink from './SeatLink.svelte'
  import SeatList from './SeatList.svelte'

  interface Props {
    api: CampaignApi
    /** The seat that asks, which would lock itself out by changing its own link. */
    own?: Viewer
    /** The campaign as that seat knows it. The server's host knows nothing of it. */
    known?: State
    extra?: Snippet<[Seat]>
  }

  const { api, own, known, extra }: Props = $props()

  const STATES = { unused: 'link not yet opened', used: 'link in use', revoked: 'link revoked' }
  const DEEDS = { renew: 'Make the new link', revoke: 'Revoke the link' }
  /** No event tells that a link was opened. */
  const REFRESH_MS = 10_000

  type Ending = keyof typeof DEEDS

  const tokens = new SvelteMap<string, string>()
  let seats = $state.raw<Seat[]>([])
  let asking = $state.raw<{ seat: Viewer; ending: Ending } | null>(null)
  const assistant = $derived(new StoredValue(`assistant/${api.id}`, TEXT, ''))
  let failure = $state<string | null>(null)

  /** Assistants come first, so that a new one's link is not lost at the end of a long list. */
  const others = $derived(
    seats.filter(({ seat }) => seat !== own).sort((a, b) => Number(isAtDesk(b.seat)) - Number(isAtDesk(a.seat))),
  )

  async function refreshAfter(change?: () => Promise<void>): Promise<void> {
    try {
      await change?.()
      seats = await api.seats()
      failure = null
    } catch (error) {
      failure = explanationOf(error)
    }
  }

  /** A reader who cannot see a regent's secrets is always asked, so that the question tells them nothing. */
  function mayHaveLeftovers(seat: Viewer): boolean {
    if (!known) return !isAtDesk(seat) && seat !== SPECTATOR
    if (known.ended || known.regents.get(seat)?.dead !== false) return false
    const domain = known.domains.get(seat)
    return !domain || Object.values(countLeftovers(domain)).some((count) => count > 0)
  }

  async function end(seat: Viewer, ending: Ending, handover: Handover = {}): Promise<void> {
    if (ending === 'renew') tokens.set(seat, await api.renewLink(seat, handover))
    else {
      await api.revokeLink(seat, handover)
      tokens.delete(seat)
    }
    asking = null
  }

  /** It goes by the link as it stands at the press, which may have been opened since the list was drawn. */
  async function askToEnd({ seat, name }: Seat, ending: Ending): Promise<void> {
    seats = await api.seats()
    const isHeld = seats.some((each) => each.seat === seat && each.link === 'used')
    const isMeant = (): boolean =>
      ending === 'revoke'
        ? confirm(`Revoke the link of ${name}? Whoever holds it is shut out at once.`)
        : !isHeld || confirm(`Make a new link for ${name}? The old one will stop working at once.`)
    if (isHeld && mayHaveLeftovers(seat)) asking = { seat, ending }
    else if (isMeant()) await end(seat, ending)
  }

  async function appoint(): Promise<void> {
    const { seat, token } = await api.addAssistant(assistant.value)
    tokens.set(seat, token)
    assistant.clear()
  }

  /** A failure is left unsaid, since the reader asked for nothing. */
  async function refreshQuietly(): Promise<void> {
    if (!document.hidden) seats = await api.seats().catch(() => seats)
  }

  onMount(() => {
    void refreshAfter()
    const timer = setInterval(refreshQuietly, REFRESH_MS)
    return () => clearInterval(timer)
  })
</script>

<svelte:window onfocus={refreshQuietly} />

{#if failure}<p class="notice error" role="alert" {@attach reveal}>{failure}</p>{/if}
<LocalOnly />
<SeatList items={others} nameOf={({ name }) => name}>
  {#snippet each(seat)}
    {const token = $derived(tokens.get(seat.seat))}
    <div class="stack seat" role="group" aria-label={seat.name}>
      <div class="spread">
        <b>{seat.name}</b><span class="fine">{seat.player ? `${seat.player} · ` : ''}{STATES[seat.link]}</span>
      </div>
      <div class="row">
        {@render extra?.(seat)}
        <button class="small" onclick={() => refreshAfter(() => askToEnd(seat, 'renew'))}>New link</button>
        {#if seat.link !== 'revoked'}
          <button class="small danger" onclick={() => refreshAfter(() => askToEnd(seat, 'revoke'))}>Revoke</button>
        {/if}
      </div>
      {#if asking?.seat === seat.seat}
        {const { ending } = $derived(asking)}
        {const domain = $derived(known?.domains.get(seat.seat))}
        <HandoverForm
          deed={DEEDS[ending]}
          counts={domain && countLeftovers(domain)}
          onconfirm={(handover) => refreshAfter(() => end(seat.seat, ending, handover))}
          oncancel={() => (asking = null)}
        />
      {:else if token}
        <div class="stack seat" {@attach reveal}>
          <SeatLink name={seat.name} {token} />
          <span class="fine">Send it now: it is shown only this once.</span>
        </div>
      {/if}
    </div>
  {/snippet}
</SeatList>
<form
  class="row"
  onsubmit={(event) => {
    event.preventDefault()
    void refreshAfter(appoint)
  }}
>
  <input
    aria-label="Assistant’s name"
    placeholder="An assistant referee’s name"
    required
    bind:value={assistant.value}
  />
  <button>Add an assistant</button>
</form>
<p class="fine">An assistant sees and does all that the referee may, but manages no links.</p>

<style>
  .seat {
    gap: 0.2rem;
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
