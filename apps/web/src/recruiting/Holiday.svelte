<!-- @component Lends a seat to a stand-in, until the end of a day by the reader's own clocks. -->
<script lang="ts">
  import type { RecruitingApi } from '@leyline/client'
  import { RECRUITING_LIMITS, type RealmListing } from '@leyline/protocol'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { localTime } from '../clock/times.ts'
  import SeatLink from '../referee/SeatLink.svelte'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { TEXT } from '../storage/contents.ts'
  import Failure from './Failure.svelte'

  interface Props {
    campaign: Campaign
    api: RecruitingApi
    standIn: RealmListing['standIn']
    onchanged: () => Promise<void>
  }

  const { campaign, api, standIn, onchanged }: Props = $props()

  const errand = new Errand()
  const name = $derived(campaign.stored('stand-in', TEXT, ''))
  const lastDay = $derived(campaign.stored('stand-in until', TEXT, ''))
  let token = $state<string>()

  async function lend(): Promise<void> {
    token = await api.nameStandIn({ name: name.value, until: new Date(`${lastDay.value}T23:59:59`).toISOString() })
    await onchanged()
    name.clear()
    lastDay.clear()
  }

  async function dismiss(): Promise<void> {
    await api.dismissStandIn()
    token = undefined
    await onchanged()
  }
</script>

<Section title="A stand-in">
  {#if standIn}
    <div class="spread">
      <span><b>{standIn.name}</b> stands in for you until {localTime(Date.parse(standIn.until))}.</span>
      <button class="small danger" onclick={() => errand.run(dismiss)}>End it now</button>
    </div>
  {:else}
    <p class="fine">
      Going away? A stand-in sees and does all that you can, letters included, by a link that ends by itself. You keep
      the seat meanwhile.
    </p>
    <form class="row" onsubmit={errand.submits(lend)}>
      <label class="field name">
        Stand-in’s name <input required maxlength={RECRUITING_LIMITS.name} bind:value={name.value} />
      </label>
      <label class="field">Last day <input required type="date" max="9999-12-31" bind:value={lastDay.value} /></label>
      <button>Make their link</button>
    </form>
  {/if}
  {#if token}
    <SeatLink name="your stand-in" {token} />
    <span class="fine">Send it now: it is shown only this once.</span>
  {/if}
  <Failure of={errand} />
</Section>

<style>
  form {
    align-items: end;
  }

  .name {
    flex: 1 1 8rem;
  }

  .small {
    flex: none;
  }
</style>
