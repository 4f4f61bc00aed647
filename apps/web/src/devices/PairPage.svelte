<!-- @component Trades a code, scanned or typed, for a seat. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { address, campaignPath } from '../shell/address.svelte.ts'
  import { publicPath } from '../shell/base.ts'
  import { Errand } from '../shell/errand.svelte.ts'
  import NarrowPage from '../shell/NarrowPage.svelte'
  import { redeem } from './requests.ts'

  const errand = new Errand()
  const scanned = $derived(address.url.hash.slice(1))
  let code = $derived(scanned)

  $effect(() => {
    if (scanned !== '') untrack(() => void errand.run(pair))
  })

  async function pair(): Promise<void> {
    const { seat } = await redeem(code)
    history.replaceState(null, '', seat ? campaignPath(seat.campaign, seat.seat) : publicPath('/'))
    address.follow()
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void errand.run(pair)
  }
</script>

<NarrowPage title="Open your seat here">
  <form class="stack" onsubmit={submit}>
    <p>On the device that has your seat, choose <b>More</b>, <b>Devices</b> and <b>Show a code</b>.</p>
    <label class="field">
      Code
      <input
        required
        maxlength="100"
        placeholder="XXXX-XXXX-XXXX"
        autocomplete="one-time-code"
        autocapitalize="characters"
        spellcheck="false"
        bind:value={code}
      />
    </label>
    {#if errand.fault}<p class="notice error" role="alert">{errand.fault}</p>{/if}
    <div><button class="primary" disabled={errand.pending}>Open my seat</button></div>
  </form>
</NarrowPage>
