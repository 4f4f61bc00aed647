<!-- @component How the edited world differs from the campaign, and the word to apply it all as one amendment. -->
<script lang="ts">
  import { dateName, REFEREE } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import { scenarioOf } from '@leyline/scenario'
  import { SvelteMap } from 'svelte/reactivity'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import { Request } from '../../campaign/request.svelte.ts'
  import { TEXT } from '../../storage/contents.ts'
  import type { WorldDraft } from '../../world/draft.ts'
  import LongList from '../../world/LongList.svelte'
  import type { EditedWorld } from '../../world/model/world.ts'
  import Refusal from '../Refusal.svelte'
  import type { AmendmentStore } from './amendment-store.svelte.ts'
  import { amendmentOf, plainOf, proposalsOf, type Proposal } from './changes.ts'
  import { changeText, placeOf, valueText } from './wording.ts'

  interface Props {
    campaign: Campaign
    store: AmendmentStore
    draft: WorldDraft
    present: EditedWorld
    onapplied: (newcomers: string[]) => void
  }

  const { campaign, store, draft, present, onapplied }: Props = $props()

  const request = new Request()
  const reason = $derived(campaign.stored('amendment-reason', TEXT, ''))
  /** For a value that play has changed too: whether the referee's is to stand. An answer holds for that value alone. */
  const answers = new SvelteMap<string, boolean>()
  const questionOf = ({ key, was }: Proposal): string => key + JSON.stringify(was)

  const proposals = $derived(proposalsOf(plainOf(draft.base ?? present), plainOf(draft.world), plainOf(present)))
  const asked = $derived(proposals.filter(({ overtaken }) => overtaken))
  const open = $derived(asked.filter((proposal) => !answers.has(questionOf(proposal))))
  const taken = $derived(proposals.filter((proposal) => !proposal.overtaken || answers.get(questionOf(proposal))))
  const isPlacing = ({ path }: Proposal): boolean => path.length === 3 && path[2] === 'at'
  const placed = $derived(taken.filter(isPlacing))
  const listed = $derived(taken.filter((proposal) => !proposal.overtaken && !isPlacing(proposal)))
  const names = $derived(
    new Map(
      [present, draft.world].flatMap(({ provinces, regents }) =>
        [...provinces, ...regents].map(({ id, name }) => [id, name ?? id]),
      ),
    ),
  )
  const nameOf = (id: string): string => names.get(id) ?? id

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const newcomers = taken.flatMap(({ path: [table, id = '', field], was }) =>
      table === 'regents' && !field && !was ? nameOf(id) : [],
    )
    const ruling = {
      do: 'amend-world',
      ...amendmentOf(taken, scenarioOf(campaign.state, REFEREE)),
      reason: reason.value,
    }
    if (await request.send(campaign, { type: 'ruling', ruling })) {
      reason.clear()
      onapplied(newcomers)
    }
  }
</script>

<form class="card stack" aria-label="Changes" onsubmit={apply}>
  {#if store.exportedIn}
    <p class="notice">
      These tables are most like the campaign in {dateName(store.exportedIn, campaign.calendar)}. What play has changed
      since, and you have not, is left as play made it.
      <button type="button" class="link" onclick={() => store.takeAsFresh(present)}>
        Take every figure as the tables have it
      </button>
    </p>
  {/if}
  {#if asked.length > 0}
    <div class="notice warning" role="group" aria-label="Changed by play too">
      <b>Play has changed {asked.length === 1 ? 'this' : 'these'} too. Which is to stand?</b>
      <LongList items={asked} first={10} keyOf={({ key }) => key}>
        {#snippet each(proposal)}
          <div class="row">
            <span>
              {placeOf(proposal, nameOf)} <span class="fine">was {valueText(proposal.overtaken?.from, nameOf)}</span>
            </span>
            {#each [false, true] as isMine (isMine)}
              <label>
                <input
                  type="radio"
                  name={proposal.key}
                  checked={answers.get(questionOf(proposal)) === isMine}
                  onchange={() => answers.set(questionOf(proposal), isMine)}
                />
                {isMine ? 'Mine' : 'Play’s'}: {valueText(isMine ? proposal.is : proposal.was, nameOf)}
              </label>
            {/each}
          </div>
        {/snippet}
      </LongList>
    </div>
  {/if}
  <div class="list">
    <LongList items={listed} first={6} textOf={(change) => placeOf(change, nameOf)} keyOf={({ key }) => key}>
      {#snippet each(change)}<b>{placeOf(change, nameOf)}</b> {changeText(change, nameOf)}{/snippet}
    </LongList>
    {#if placed.length > 0}<p class="fine">
        The place on the map is set for {counted(placed.length, 'province')}.
      </p>{/if}
    {#if proposals.length === 0}<p class="empty">Nothing differs from the campaign.</p>{/if}
  </div>
  <Refusal {request} />
  <div class="row">
    <input aria-label="Reason, for the chronicle" placeholder="Reason, for the chronicle" bind:value={reason.value} />
    <button class="primary" disabled={request.pending || taken.length === 0 || open.length > 0}>
      Apply {counted(taken.length, 'change')}
    </button>
  </div>
</form>

<style>
  form {
    gap: 0.5rem;
  }

  .list {
    max-height: 7.5rem;
    overflow-y: auto;
  }

  .row > input {
    flex: 1;
    min-width: 12rem;
  }
</style>
