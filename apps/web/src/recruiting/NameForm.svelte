<!-- @component Gives a seat's player a name: the reader's own, or for the referee another's. -->
<script lang="ts">
  import type { RecruitingApi } from '@leyline/client'
  import { RECRUITING_LIMITS, type PlayersView, type RealmListing } from '@leyline/protocol'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { z } from 'zod'
  import { plain } from '../storage/contents.ts'
  import Failure from './Failure.svelte'

  interface Props {
    campaign: Campaign
    api: RecruitingApi
    name: string | null
    others: readonly RealmListing[]
    onsaved: (view: PlayersView) => void
  }

  const { campaign, api, name, others, onsaved }: Props = $props()

  const errand = new Errand()
  let seat = $state<string>()

  const saved = $derived((seat === undefined ? name : others.find((realm) => realm.seat === seat)?.player) ?? '')
  const typed = $derived(campaign.stored(`player ${seat ?? ''}`, plain(z.string().nullable()), null))

  async function save(): Promise<void> {
    const sent = typed
    onsaved(await api.namePlayer((sent.value ?? saved).trim() || null, seat))
    sent.clear()
  }
</script>

<Section title={others.length > 0 ? 'Names' : 'Your name'}>
  <form class="row" onsubmit={errand.submits(save)}>
    {#if others.length > 0}
      <select aria-label="Whose name" bind:value={seat}>
        <option value={undefined}>Yours</option>
        {#each others as realm (realm.seat)}<option value={realm.seat}>{realm.name}’s player</option>{/each}
      </select>
    {/if}
    <input
      aria-label="Player’s name"
      maxlength={RECRUITING_LIMITS.name}
      bind:value={() => typed.value ?? saved, (text) => (typed.value = text)}
    />
    <button disabled={typed.value === null}>Save the name</button>
  </form>
  <p class="fine">The table sees it, and so does anyone who may open the campaign’s page.</p>
  <Failure of={errand} />
</Section>

<style>
  input {
    flex: 1 1 8rem;
    min-width: 0;
  }
</style>
