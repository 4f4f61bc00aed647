<!-- @component A campaign's seats and their links. Only hashes are stored, so a link is shown once, when it is made. -->
<script lang="ts">
  import type { CampaignApi } from '@leyline/client'
  import type { Seat } from '@leyline/protocol'
  import type { Viewer } from '@leyline/rules/kernel'
  import { onMount, type Snippet } from 'svelte'
  import { SvelteMap } from 'svelte/reactivity'
  import { isAtDesk } from '../campaign/seating.ts'
  import { reveal } from '../shell/reveal.ts'
  import { explanationOf } from '../shell/server.ts'
  import LocalOnly from './LocalOnly.svelte'
  import SeatLink from './SeatLink.svelte'
  import SeatList from './SeatList.svelte'

  interface Props {
    api: CampaignApi
    /** The seat that asks, which would lock itself out by changing its own link. */
    own?: Viewer
    extra?: Snippet<[Seat]>
  }

  const { api, own, extra }: Props = $props()

  const STATES = { unused: 'link not yet opened', used: 'link in use', revoked: 'link revoked' }

  const tokens = new SvelteMap<string, string>()
  let seats = $state.raw<Seat[]>([])
  let assistant = $state('')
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

  async function renew({ seat, name, link }: Seat): Promise<void> {
    if (link === 'used' && !confirm(`Make a new link for ${name}? The old one will stop working at once.`)) return
    tokens.set(seat, await api.renewLink(seat))
  }

  async function revoke({ seat, name }: Seat): Promise<void> {
    if (!confirm(`Revoke the link of ${name}? Whoever holds it is shut out at once.`)) return
    await api.revokeLink(seat)
    tokens.delete(seat)
  }

  async function appoint(): Promise<void> {
    const { seat, token } = await api.addAssistant(assistant)
    tokens.set(seat, token)
    assistant = ''
  }

  onMount(refreshAfter)
</script>

{#if failure}<p class="notice error" role="alert" {@attach reveal}>{failure}</p>{/if}
<LocalOnly />
<SeatList items={others} nameOf={({ name }) => name}>
  {#snippet each(seat)}
    {const token = $derived(tokens.get(seat.seat))}
    <div class="stack seat" role="group" aria-label={seat.name}>
      <div class="spread"><b>{seat.name}</b><span class="fine">{STATES[seat.link]}</span></div>
      <div class="row">
        {@render extra?.(seat)}
        <button class="small" onclick={() => refreshAfter(() => renew(seat))}>New link</button>
        {#if seat.link !== 'revoked'}
          <button class="small danger" onclick={() => refreshAfter(() => revoke(seat))}>Revoke</button>
        {/if}
      </div>
      {#if token}
        <SeatLink name={seat.name} {token} />
        <span class="fine" {@attach reveal}>Send it now: it is shown only this once.</span>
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
  <input aria-label="Assistant’s name" placeholder="An assistant referee’s name" required bind:value={assistant} />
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
