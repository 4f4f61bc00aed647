<script lang="ts">
  import type { Command, CommandOf } from '@leyline/campaign'
  import { LONGEST_TEXT } from '@leyline/rules/kernel'
  import { cautionsOn, flawOfOffer, isLasting, LONGEST_TREATY, termsSchema } from '@leyline/rules/treaties'
  import { livingRegents, type Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Clauses from './Clauses.svelte'
  import type { OfferDraft } from './offer-draft.ts'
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

  const others = $derived(livingRegents(campaign.state).filter((regent) => regent.id !== offer.from))
  const command = $derived.by(() => {
    const { from: _, ...terms } = offer
    return { type: 'offer', ...terms } as CommandOf<'offer'>
  })
  const flaw = $derived(campaign.untimely(command) ?? flawOfOffer(sight, offer))

  function change(part: Partial<OfferDraft>): void {
    onchange({ ...offer, ...part })
  }

  /** What was asked of one regent may mean nothing to another. */
  function address(to: string): void {
    change({ to, counters: undefined, peace: false, asks: termsSchema.shape.asks.parse(undefined) })
  }

  function send(event: SubmitEvent): void {
    event.preventDefault()
    onsend(command)
  }
</script>

<form class="card stack" aria-label="Your offer" onsubmit={send}>
  <div class="field">
    <label for={id}>To</label>
    <select {id} required bind:value={() => offer.to, address}>
      <option value="" disabled>Choose…</option>
      {#each others as regent (regent.id)}<option value={regent.id}>{regent.name}</option>{/each}
    </select>
  </div>
  {#if sight.hasRegent(offer.to)}
    <label class="field">
      Title<input required maxlength="200" bind:value={() => offer.title, (title) => change({ title })} />
    </label>
    <PledgeFields {sight} giver={offer.from} pledge={offer.gives} onchange={(gives) => change({ gives })} />
    <PledgeFields {sight} giver={offer.to} pledge={offer.asks} onchange={(asks) => change({ asks })} />
    {#if offer.peace || sight.me.wars.includes(offer.to)}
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
