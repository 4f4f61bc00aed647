<!-- @component The seats that this browser holds, and for the host every campaign of the server. -->
<script lang="ts">
  import type { CampaignListing, HeldSeat, Session } from '@leyline/protocol'
  import AccountLink from '../accounts/AccountLink.svelte'
  import AccountOffer from '../accounts/AccountOffer.svelte'
  import Founders from '../accounts/Founders.svelte'
  import OwnCampaigns from '../accounts/OwnCampaigns.svelte'
  import { account } from '../accounts/requests.ts'
  import { HistoryCache } from '../campaign/history-cache.ts'
  import PublicCampaigns from '../recruiting/PublicCampaigns.svelte'
  import { publicPath } from '../shell/base.ts'
  import Section from '../shell/Section.svelte'
  import { explanationOf, server } from '../shell/server.ts'
  import HeldMail from './HeldMail.svelte'
  import HostedCampaigns from './HostedCampaigns.svelte'
  import SeatCard from './SeatCard.svelte'

  const { session, campaigns }: { session: Session; campaigns: readonly CampaignListing[] } = $props()

  let seats = $derived(session.seats)
  let failure = $state<string | null>(null)

  async function forget(held: HeldSeat): Promise<void> {
    const where = held.inAccount ? ', on all your devices' : ''
    if (!confirm(`Forget the seat of ${held.seatName}${where}? You will need its link to come back.`)) return
    try {
      if (held.inAccount) await account.removeSeat(held)
      await server.leave(held)
      await new HistoryCache(held).erase()
      seats = seats.filter((other) => other !== held)
    } catch (error) {
      failure = explanationOf(error)
    }
  }

  function strikeOff(id: string): void {
    seats = seats.filter(({ campaign }) => campaign !== id)
  }
</script>

<main class="stack">
  <header>
    <img src={publicPath('/icon.svg')} alt="" width="72" height="72" />
    <h1>Leyline</h1>
    <p class="empty">Rule a realm, a season at a time.</p>
  </header>

  <Section title="Your seats">
    {#snippet aside()}<AccountLink account={session.account} />{/snippet}
    {#if failure}<p class="notice error" role="alert">{failure}</p>{/if}
    {#each seats as held (held)}
      <SeatCard {held} onforget={() => forget(held)} />
      {#if held.inAccount === false}
        <p class="fine">
          This seat is only in this browser.
          <AccountOffer
            {held}
            onadded={() => (seats = seats.map((each) => (each === held ? { ...held, inAccount: true } : each)))}
          />
        </p>
      {/if}
    {:else}
      <p>This browser holds no seat yet. Open the link that your referee sent you, and it will be kept here.</p>
      <p>If you play on another device already, <a href={publicPath('/pair')}>enter a code from it</a>.</p>
      {#if !session.host}<p class="fine">
          If the server is yours, it printed links to a demo campaign and to the host’s page when it first started.
        </p>{/if}
    {/each}
  </Section>

  {#if session.host}
    <Section title="On this server">
      {#snippet aside()}<a class="button primary" href={publicPath('/new')}>New campaign</a>{/snippet}
      <HeldMail />
      <HostedCampaigns {campaigns} ondeleted={strikeOff} />
    </Section>
    <Founders />
  {:else if session.account?.quota || session.account?.founded.length}
    <OwnCampaigns account={session.account} {seats} ondeleted={strikeOff} />
  {/if}

  <PublicCampaigns />
</main>

<style>
  main {
    max-width: 36rem;
    margin: 0 auto;
    gap: 2rem;
    padding: 8dvh 1rem 3rem;
  }

  header {
    text-align: center;
  }

  h1 {
    margin: 0;
    font-size: 3rem;
  }
</style>
