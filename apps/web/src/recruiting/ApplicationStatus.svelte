<!-- @component How an application stands, and once it is accepted the way to its seat. -->
<script lang="ts">
  import { ownApplication, withdrawApplication } from '@leyline/client'
  import { pagePath, type OwnApplication } from '@leyline/protocol'
  import { address, campaignPath } from '../shell/address.svelte.ts'
  import { publicPath } from '../shell/base.ts'
  import CopyField from '../shell/CopyField.svelte'
  import { Errand } from '../shell/errand.svelte.ts'
  import NarrowPage from '../shell/NarrowPage.svelte'
  import Section from '../shell/Section.svelte'
  import { server } from '../shell/server.ts'
  import { accessBy } from './api.ts'
  import Failure from './Failure.svelte'
  import { forgetApplication } from './kept-applications.ts'
  import { Polled } from './polled.ts'

  const { token, first }: { token: string; first: OwnApplication } = $props()

  const errand = new Errand()
  const latest = new Polled(() => ownApplication(accessBy(token)))

  const { campaign, campaignName, seatName, status, place, reply, name, text } = $derived(latest.value ?? first)
  const hasSeat = $derived(status === 'accepted' || status === 'seated')
  const verdict = $derived(
    {
      new: 'The referee has yet to answer.',
      waiting: `You are number ${place} on the waiting list.`,
      declined: 'The referee has declined it.',
      accepted: `You are accepted, to play ${seatName}.`,
      seated: `You play ${seatName}.`,
      lapsed: 'It was accepted, but the seat is no longer held by this link.',
    }[status],
  )

  async function takeSeat(): Promise<void> {
    const { seat } = await server.join(token)
    forgetApplication(token)
    history.replaceState(null, '', campaignPath(campaign, seat?.seat ?? ''))
    address.follow()
  }

  async function withdraw(): Promise<void> {
    if (!confirm('Withdraw your application? What you wrote is erased.')) return
    await withdrawApplication(accessBy(token))
    forgetApplication(token)
    address.go(publicPath('/'))
  }
</script>

<NarrowPage title="Your application">
  <p>To <a href={publicPath(pagePath(campaign))}>{campaignName}</a>, for {seatName ?? 'any realm'}.</p>
  <div class={['notice', 'stack', { good: hasSeat }]} role="status">
    <b>{verdict}</b>
    {#if reply}<p>The referee writes: <i class="prose">{reply}</i></p>{/if}
    {#if hasSeat}<div><button class="primary" onclick={() => errand.run(takeSeat)}>Take your seat</button></div>{/if}
  </div>
  <Failure of={errand.fault ? errand : latest} />
  {#if status !== 'declined' && status !== 'lapsed'}
    <Section title="Keep this link">
      <p class="fine">
        {#if hasSeat}It opens your seat on any device, so show it to nobody.{:else}
          The answer will appear here. This browser lists the link on its home page, and it works on any other. It
          becomes the key to your seat, so show it to nobody.
        {/if}
      </p>
      <CopyField label="Your application’s link" text={address.url.href} />
    </Section>
  {/if}
  <Section title="What you wrote">
    <p class="prose">{text}</p>
    <div class="spread">
      <i>{name}</i>
      {#if status !== 'seated'}<button class="small danger" onclick={() => errand.run(withdraw)}>Withdraw</button>{/if}
    </div>
  </Section>
</NarrowPage>
