<!-- @component The reaction step: sealed bids on the actions that rivals have declared. -->
<script lang="ts">
  import { editionOf } from '@leyline/rules/editions'
  import { bidWarning, hasSameScope, type Bid, type BidScope, type Declaration } from '@leyline/rules/orders'
  import { listed, spaced } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { Request } from '../campaign/request.svelte.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import Section from '../shell/Section.svelte'
  import { BIDS } from '../storage/contents.ts'
  import type { OrderDate } from './writing.ts'

  const { campaign, sight, date }: { campaign: Campaign; sight: Sight; date: OrderDate } = $props()

  const request = new Request()

  /** A round that is played again after a rewind has other declarations. */
  const key = $derived(`bids/${campaign.state.epoch}/${date.turn}/${date.phase}`)
  const unsealed = $derived(campaign.stored(key, BIDS, null))
  const bids = $derived(unsealed.value ?? sight.domain.phase.bids)
  const total = $derived(bids.reduce((sum, { rp }) => sum + rp, 0))
  const warning = $derived(bidWarning(sight, bids))
  const ready = $derived(!campaign.state.waiting.has(sight.me.id))

  function scopeOf({ actor, action, touches }: Declaration): BidScope {
    return { by: actor, against: action, in: touches[0] }
  }

  function place(scope: BidScope, side: Bid['side'] | '', rp: number): void {
    const others = bids.filter((bid) => !hasSameScope(bid, scope))
    unsealed.value = side === '' ? others : [...others, { ...scope, side, rp }]
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const draft = unsealed
    const { turn, phase } = date
    if (await request.send(campaign, { type: 'bid', turn, phase, bids: [...bids], ready: !ready })) draft.value = null
  }
</script>

<Section title="Reactions">
  <form class="stack" onsubmit={submit}>
    <p class="fine">
      <Glossed text="The orders are in. Before they run, you may bid RP on rivals’ actions where you have a stake." />
    </p>
    {#each sight.domain.phase.declarations as declaration, index (index)}
      {const scope = $derived(scopeOf(declaration))}
      {const bid = $derived(bids.find((each) => hasSameScope(each, scope)))}
      <fieldset class="row" disabled={ready || !campaign.canPlay}>
        <legend>
          {campaign.nameOf(declaration.actor)}: {spaced(declaration.action)}, touching {listed(
            declaration.touches.map(campaign.where),
          )}
        </legend>
        <select
          aria-label="Your side"
          bind:value={() => bid?.side ?? '', (side: Bid['side'] | '') => place(scope, side, bid?.rp ?? 1)}
        >
          <option value="">Let it be</option>
          <option value="oppose">Oppose</option>
          <option value="support">Support</option>
        </select>
        {#if bid}
          <label>
            with
            <input
              type="number"
              aria-label="RP to bid"
              required
              min={editionOf(sight.ruleset).bids.least}
              max={sight.domain.rp}
              value={bid.rp}
              oninput={({ currentTarget }) => place(scope, bid.side, Number(currentTarget.value))}
            />
            RP
          </label>
        {/if}
      </fieldset>
    {:else}
      <p class="empty">
        Nobody has declared an action that you may bid on. Say that you are ready all the same: the others cannot tell.
      </p>
    {/each}
    {#if total > 0}<p>You bid <b>{total} RP</b> of your {sight.domain.rp}. Each one moves the roll by 1.</p>{/if}
    {#if warning}<p class="notice warning" role="status"><Glossed text={warning} /></p>{/if}
    {#if request.refusal}<p class="notice error" role="alert">{request.refusal}</p>{/if}
    {#if campaign.canPlay}
      <div class="row">
        <button class={{ primary: !ready }} disabled={request.pending}>
          {ready ? 'Change my bids' : bids.length > 0 ? 'Seal my bids' : 'I have no bids'}
        </button>
        {#if ready}<span class="badge good">Sealed</span>{/if}
      </div>
    {/if}
  </form>
</Section>
