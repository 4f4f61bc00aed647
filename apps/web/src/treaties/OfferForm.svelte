<script lang="ts">
  import type { Command, CommandOf } from '@leyline/campaign'
  import { LONGEST_TEXT } from '@leyline/rules/kernel'
  import { isFullWar } from '@leyline/rules/ruleset'
  import { cautionsOn, flawOfOffer, isLasting, LONGEST_TREATY, MOST_PARTIES, partiesOf } from '@leyline/rules/treaties'
  import { livingRegents, type Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Picks from '../forms/Picks.svelte'
  import Clauses from './Clauses.svelte'
  import FurtherPledges from './FurtherPledges.svelte'
  import { readdressed, type OfferDraft } from './offer-draft.ts'
  import PledgeFields from './PledgeFields.svelte'

  interface Props {
    campaign: Campaign
    sight: Sight
    offer: OfferDraft
    /** Null once it is given up. */
    onchange: (offer: OfferDraft | null) => void
    onsend: (command: Command) => void
  }

  const { campaign, sight, offer, onchange, onsend }: Props = $props()
  const id = $props.id()

  const rivals = $derived(livingRegents(campaign.state).filter((regent) => regent.id !== offer.from))
  const parties = $derived(partiesOf(offer))
  const isAmongSeveral = $derived(parties.length > 2)
  const isAtWar = $derived(
    rivals.some(({ id, wars }) => parties.includes(id) && wars.some((foe) => parties.includes(foe))),
  )
  const command = $derived.by(() => {
    const { from: _, ...terms } = offer
    return { type: 'offer', ...terms } as CommandOf<'offer'>
  })
  const flaw = $derived(campaign.untimely(command) ?? flawOfOffer(sight, offer))

  function change(part: Partial<OfferDraft>): void {
    onchange({ ...offer, ...part })
  }

  function send(event: SubmitEvent): void {
    event.preventDefault()
    onsend(command)
  }
</script>

<form class="card stack" aria-label="Your offer" onsubmit={send}>
  <div class="field">
    <label for={id}>To</label>
    <select {id} required bind:value={() => offer.to, (to) => onchange(readdressed(offer, to, offer.others))}>
      <option value="" disabled>Choose…</option>
      {#each rivals as regent (regent.id)}<option value={regent.id}>{regent.name}</option>{/each}
    </select>
  </div>
  {#if sight.hasRegent(offer.to)}
    <Picks
      label="Add another party"
      choices={parties.length < MOST_PARTIES ? rivals.map(({ id }) => id).filter((id) => id !== offer.to) : []}
      picked={offer.others}
      keyOf={String}
      nameOf={sight.who}
      onchange={(others) => onchange(readdressed(offer, offer.to, others))}
    />
    <label class="field">
      Title<input required maxlength="200" bind:value={() => offer.title, (title) => change({ title })} />
    </label>
    <PledgeFields
      {sight}
      giver={offer.from}
      taker={isAmongSeveral ? offer.to : undefined}
      pledge={offer.gives}
      onchange={(gives) => change({ gives })}
    />
    <PledgeFields
      {sight}
      giver={offer.to}
      taker={isAmongSeveral ? offer.from : undefined}
      pledge={offer.asks}
      onchange={(asks) => change({ asks })}
    />
    <FurtherPledges {sight} {offer} onchange={(pledges) => change({ pledges })} />
    {#if offer.alliance || isFullWar(sight.options)}
      <label>
        <input type="checkbox" bind:checked={() => offer.alliance, (alliance) => change({ alliance })} /> Become allies
      </label>
    {/if}
    {#if offer.peace || isAtWar}
      <label><input type="checkbox" bind:checked={() => offer.peace, (peace) => change({ peace })} /> Make peace</label>
    {/if}
    <label class="field">
      Promises in words
      <textarea rows="2" maxlength={LONGEST_TEXT} bind:value={() => offer.text, (text) => change({ text })}></textarea>
    </label>
    {#if isLasting(offer)}
      <label class="field">
        Turns that it lasts, if it has an end
        <input
          type="number"
          min="1"
          max={LONGEST_TREATY}
          bind:value={() => offer.turns, (turns) => change({ turns })}
        />
      </label>
    {/if}
    <label>
      <input type="checkbox" bind:checked={() => offer.proclaimed, (proclaimed) => change({ proclaimed })} />
      Proclaim it to all
    </label>
    <footer class="stack" aria-live="polite">
      {#if flaw}
        <p class="empty">{flaw}</p>
      {:else}
        <Clauses {offer} names={campaign.names} />
        {#if offer.counters}<p class="fine">Sending this declines the offer that it answers.</p>{/if}
        {#each cautionsOn(sight, offer) as caution (caution)}<p class="notice warning">{caution}</p>{/each}
      {/if}
    </footer>
  {/if}
  <div class="row">
    <button class="primary" disabled={flaw !== undefined}>Sign and send</button>
    <button type="button" class="quiet" onclick={() => onchange(null)}>Cancel</button>
  </div>
</form>

<style>
  form,
  footer {
    gap: 0.5rem;
  }

  footer {
    padding-top: 0.5rem;
    border-top: 3px double var(--rule);
  }
</style>
