<!-- @component Who plays whom, and what a player can do about their own seat: name it, lend it or leave it. -->
<script lang="ts">
  import { pagePath } from '@leyline/protocol'
  import { REFEREE, SPECTATOR } from '@leyline/rules/kernel'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { localTime } from '../clock/times.ts'
  import { address } from '../shell/address.svelte.ts'
  import { publicPath } from '../shell/base.ts'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { recruiting } from './api.ts'
  import ConnectCode from './ConnectCode.svelte'
  import Failure from './Failure.svelte'
  import Holiday from './Holiday.svelte'
  import NameForm from './NameForm.svelte'
  import { Polled } from './polled.ts'
  import RealmList from './RealmList.svelte'

  const { campaign }: TabProps = $props()

  const errand = new Errand()
  const api = $derived(recruiting(campaign.id, campaign.seat))
  const players = new Polled(() => api.players())

  async function stepDown(): Promise<void> {
    if (!confirm(`Give up ${campaign.seatName} for good? You lose the seat at once, on every device.`)) return
    await api.stepDown()
    address.go(publicPath('/'))
  }

  async function disconnect(): Promise<void> {
    await api.disconnectDiscordUser()
    await players.refresh()
  }
</script>

<Failure of={errand.fault ? errand : players} />
{#if players.value}
  {const { referee, realms, name, standsIn, discord } = $derived(players.value)}
  {const own = $derived(realms.find(({ seat }) => seat === campaign.seat))}
  {const played = $derived(realms.filter(({ status }) => status === 'played'))}
  <Section title="Who plays whom">
    {#snippet aside()}<a href={publicPath(pagePath(campaign.id))}>The campaign’s page</a>{/snippet}
    {#if referee}<p>Refereed by {referee}</p>{/if}
    <RealmList realms={[...played, ...realms.filter(({ status }) => status !== 'played')]} />
  </Section>

  {#if standsIn}
    <p class="notice">
      You stand in for this seat’s player{own?.standIn ? ` until ${localTime(Date.parse(own.standIn.until))}` : ''}.
    </p>
  {:else if campaign.isOwnView && campaign.seat !== SPECTATOR}
    <NameForm
      {campaign}
      {api}
      {name}
      others={campaign.seat === REFEREE ? played : []}
      onsaved={(view) => (players.value = view)}
    />
    {#if discord}
      <Section title="Discord">
        {#if discord.user === null}
          <p class="fine">
            The bot tells you privately the deadline and who is not ready, and can open this seat for you.
          </p>
          <ConnectCode {api} purpose="user" />
        {:else}
          <div class="spread">
            <span>Connected to <b>{discord.user}</b></span>
            <button class="small" onclick={() => errand.run(disconnect)}>Disconnect</button>
          </div>
        {/if}
      </Section>
    {/if}
    {#if own && !campaign.state.ended}
      <Holiday {campaign} {api} standIn={own.standIn} onchanged={() => players.refresh()} />
      <Section title="Stepping down">
        <p class="fine">A bot minds the realm until the referee finds it a new player, who inherits its letters.</p>
        <div><button class="danger" onclick={() => errand.run(stepDown)}>Step down</button></div>
      </Section>
    {/if}
  {/if}
{/if}
