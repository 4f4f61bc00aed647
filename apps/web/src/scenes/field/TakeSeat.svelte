<!-- @component Brings a seat into an installed app, which has no address bar, and which no link opens. -->
<script lang="ts">
  import type { Joined } from '@leyline/protocol'
  import { onMount } from 'svelte'
  import { redeem } from '../../devices/requests.ts'
  import { campaignPath } from '../../shell/address.svelte.ts'
  import { publicPath } from '../../shell/base.ts'
  import { explanationOf, server } from '../../shell/server.ts'
  import { fieldPath, type FieldSeat } from './field-seat.ts'

  const { wanted }: { wanted: FieldSeat | undefined } = $props()

  let typed = $state('')
  let failure = $state<string | null>(null)
  let isBusy = $state(false)

  function pathFor({ seat: held }: Joined): string {
    if (!held) return publicPath('/')
    const isWanted = held.campaign === wanted?.campaign && held.seat === wanted.seat
    return isWanted ? fieldPath(wanted) : campaignPath(held.campaign, held.seat)
  }

  /** Takes a seat's link, a device's code, or that code's link. */
  async function take(text: string): Promise<void> {
    const secret = text.slice(text.lastIndexOf('#') + 1).trim()
    isBusy = true
    try {
      history.replaceState(null, '', pathFor(await (text.includes('/join#') ? server.join(secret) : redeem(secret))))
      location.reload()
    } catch (error) {
      ;[failure, isBusy] = [explanationOf(error), false]
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void take(typed)
  }

  // The address that an app starts at has a code, which is good for its first start.
  onMount(() => void (location.hash && take(location.hash).then(() => (failure = null))))
</script>

<form class="stack" onsubmit={submit} aria-busy={isBusy}>
  <label class="field">
    Your link, or a code from your Devices tab
    <input required autocomplete="off" autocapitalize="off" spellcheck="false" bind:value={typed} />
  </label>
  {#if failure}<p class="notice error">{failure}</p>{/if}
  <button class="primary" disabled={isBusy}>Open my seat</button>
</form>

<style>
  form {
    margin-block: 1rem;
  }
</style>
