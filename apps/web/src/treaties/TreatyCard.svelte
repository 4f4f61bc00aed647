<script lang="ts">
  import { seasonName } from '@leyline/rules/kernel'
  import { actsOpenTo, cautionsOn, hasSigned, partiesOf, type Treaty, type TreatyAct } from '@leyline/rules/treaties'
  import { capitalised, listed } from '@leyline/rules/words'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import RegentName from '../campaign/RegentName.svelte'
  import { Request } from '../campaign/request.svelte.ts'
  import Clauses from './Clauses.svelte'

  const { campaign, treaty, oncounter }: { campaign: Campaign; treaty: Treaty; oncounter: () => void } = $props()

  const request = new Request()
  const { sight, viewer } = $derived(campaign)
  const { from, to, number, title, status, lastTurn } = $derived(treaty)
  const address = $derived({ from, to, number, ...(treaty.others.length > 0 && { others: [...treaty.others] }) })
  const parties = $derived(partiesOf(treaty))
  const awaited = $derived(parties.filter((party) => !hasSigned(treaty, party)))
  const isParty = $derived(sight !== null && !sight.me.dead && campaign.canPlay)
  const untimely = $derived(campaign.untimely({ type: 'treaty', act: 'sign', ...address }))
  const acts = $derived(isParty && !untimely ? actsOpenTo(viewer, treaty) : [])
  const cautions = $derived(sight && status !== 'in-force' ? cautionsOn(sight, treaty) : [])
  const until = $derived(
    lastTurn === null ? 'it is renounced' : `the end of ${seasonName(lastTurn, campaign.calendar)}`,
  )

  function answer(act: TreatyAct): void {
    if (act === 'renounce' && !confirm(`Renounce “${title}”? Its tribute stops, and nothing is given back.`)) return
    void request.send(campaign, { type: 'treaty', act, ...address })
  }
</script>

<article class="card stack" aria-label={title}>
  <header class="spread">
    <h3>{title}</h3>
    <span class={['badge', status === 'offered' ? 'warning' : 'good']}>
      {status === 'offered' ? 'unsigned' : status === 'signed' ? 'signed' : 'in force'}
    </span>
  </header>
  {#if treaty.others.length === 0}
    <p><RegentName {campaign} id={from} /> to <RegentName {campaign} id={to} /></p>
  {:else}
    <ul class="plain row" aria-label="Parties">
      {#each parties as party (party)}<li><RegentName {campaign} id={party} /></li>{/each}
    </ul>
    {#if awaited.length > 0}<p class="fine">
        Offered by {campaign.nameOf(from)}. Still to sign: {listed(awaited.map(campaign.nameOf))}.
      </p>{/if}
  {/if}
  <Clauses offer={treaty} names={campaign.names} />
  <p class="fine">
    {#if status === 'signed'}
      It is carried out as this phase resolves, before any orders. Until then {parties.length > 2 ? 'any' : 'either'} party
      may step back.
    {:else}
      It stands until {until}.
    {/if}
  </p>
  {#each cautions as caution (caution)}<p class="notice warning">{caution}</p>{/each}
  {#if request.refusal}<p class="notice error" role="alert">{request.refusal}</p>{/if}
  {#if isParty && untimely}
    <p class="fine">{untimely}</p>
  {:else if acts.length > 0}
    <div class="row">
      {#each acts as act (act)}
        <button class={['small', { primary: act === 'sign' }]} disabled={request.pending} onclick={() => answer(act)}>
          {capitalised(act)}
        </button>
      {/each}
      {#if acts.includes('sign')}<button class="small quiet" onclick={oncounter}>Propose other terms</button>{/if}
    </div>
  {/if}
</article>

<style>
  article {
    gap: 0.35rem;
  }

  h3 {
    margin: 0;
    overflow-wrap: anywhere;
  }

  .badge {
    flex: none;
  }
</style>
