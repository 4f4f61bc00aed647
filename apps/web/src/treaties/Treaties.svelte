<!-- @component A seat's offers and treaties: those that stand, and those that are over. -->
<script lang="ts">
  import { tell } from '@leyline/campaign'
  import { seasonName } from '@leyline/rules/kernel'
  import { treatiesIn, type Treaty } from '@leyline/rules/treaties'
  import { Request } from '../campaign/request.svelte.ts'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { reveal } from '../shell/reveal.ts'
  import Section from '../shell/Section.svelte'
  import { OFFER } from '../storage/contents.ts'
  import { inFull } from './in-full.ts'
  import { blankOffer, counterTo } from './offer-draft.ts'
  import OfferForm from './OfferForm.svelte'
  import TreatyCard from './TreatyCard.svelte'

  const { campaign }: TabProps = $props()

  const TOLD = ['treaty-ended', 'treaty-unmet', 'tribute-missed', 'treaty-proclaimed', 'treaty-repudiated'] as const

  const request = new Request()
  const { sight, viewer } = $derived(campaign)
  const draft = $derived(campaign.stored('offer', OFFER, null))
  const treaties = $derived(inFull(treatiesIn(campaign.state), campaign).reverse())
  const groups = $derived([
    { title: 'Offers', none: 'No offer is open.', all: treaties.filter(({ status }) => status !== 'in-force') },
    { title: 'In force', none: 'No treaty is in force.', all: treaties.filter(({ status }) => status === 'in-force') },
  ])
  const record = $derived(
    TOLD.flatMap((type) => campaign.history.placesOf(type))
      .filter((n) => n <= campaign.moment && campaign.history.stands(n, campaign.moment))
      .sort((a, b) => b - a),
  )
  let shown = $state(10)

  function counter(treaty: Treaty): void {
    const isBegun = draft.value !== null && draft.value.to !== ''
    if (!isBegun || confirm('You are writing another offer. Throw it away, and answer this one?'))
      draft.value = counterTo(treaty, viewer)
  }
</script>

{#if sight && campaign.canPlay && !sight.me.dead && !campaign.state.ended}
  {#if draft.value}
    <OfferForm
      {campaign}
      {sight}
      offer={draft.value}
      onchange={(offer) => (draft.value = offer)}
      onsend={(command) => request.send(campaign, command, draft)}
    />
  {:else}
    <div><button onclick={() => (draft.value = blankOffer(viewer))}>Make an offer</button></div>
  {/if}
  {#if request.refusal}<p class="notice error" role="alert" {@attach reveal}>{request.refusal}</p>{/if}
{/if}

{#each groups as { title, none, all } (title)}
  <Section {title}>
    {#each all as treaty (JSON.stringify([treaty.from, treaty.to, treaty.others, treaty.number]))}
      <TreatyCard {campaign} {treaty} oncounter={() => counter(treaty)} />
    {:else}
      <p class="empty">{none}</p>
    {/each}
  </Section>
{/each}

{#if record.length > 0}
  <Section title="The record">
    <ul class="plain ruled">
      {#each record.slice(0, shown) as n (n)}
        <li>
          {#await campaign.fetch((history) => history.between(n, n)[0])}…{:then entry}{entry &&
              tell(entry.event, entry.before)?.text}{/await}
          <span class="fine">{seasonName(campaign.history.dateAt(n).turn, campaign.calendar)}</span>
        </li>
      {/each}
    </ul>
    {#if record.length > shown}<button class="small quiet" onclick={() => (shown += 20)}>Earlier</button>{/if}
  </Section>
{/if}
