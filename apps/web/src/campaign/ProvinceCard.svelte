<script lang="ts">
  import { titleOf } from '@leyline/rules/homebrew'
  import { dateName, seesAll } from '@leyline/rules/kernel'
  import { accessOf, courseOf } from '@leyline/rules/ley'
  import { isFullWar } from '@leyline/rules/ruleset'
  import { isPort } from '@leyline/rules/war'
  import { capitalised, listed, spaced } from '@leyline/rules/words'
  import { holdingTypesOf, roomFor, type Province } from '@leyline/rules/world'
  import Glossed from '../glossary/Glossed.svelte'
  import HoldingTerm from '../glossary/HoldingTerm.svelte'
  import Term from '../glossary/Term.svelte'
  import { address } from '../shell/address.svelte.ts'
  import ForceFacts from '../war/ForceFacts.svelte'
  import { forcesKnownTo } from '../war/forces.ts'
  import type { Campaign } from './campaign.svelte.ts'
  import { otherProvinceFacts } from './other-facts.ts'
  import RegentName from './RegentName.svelte'

  const { campaign, province }: { campaign: Campaign; province: Province } = $props()

  const { sight } = $derived(campaign)
  const { ruleset, options } = $derived(campaign.state)
  const { id } = $derived(province)
  const access = $derived(sight ? accessOf(sight).get(id) : undefined)
  const lines = $derived(sight?.domain.lines.filter((line) => courseOf(line).includes(id)) ?? [])
  const powers = $derived([
    ['Ruler', province.ruler],
    ['Occupied by', province.occupier],
    ['Besieged by', province.besieger],
    ['Blockaded by', province.blockader],
  ] as const)
  const forces = $derived(forcesKnownTo(campaign.state, campaign.viewer).filter((force) => force.in === id))
  const works = $derived([
    ...(province.castle > 0 ? [`a castle of level ${province.castle}`] : []),
    ...(province.road ? ['a road'] : []),
    ...(isFullWar(options) && isPort(ruleset, province) ? ['a port'] : []),
    ...province.routes.map(
      ({ regent, to }) =>
        `${campaign.nameOf(regent)}’s trade route to ${to === id ? 'ports overseas' : campaign.where(to)}`,
    ),
  ])

  /** The keyboard comes to the card, and goes back to where it was when the card closes. */
  function lead(heading: HTMLElement): () => void {
    const opener = document.activeElement
    heading.focus({ preventScroll: true })
    return () => {
      if (document.activeElement === document.body && opener instanceof HTMLElement)
        opener.focus({ preventScroll: true })
    }
  }

  function giveOrder(): void {
    campaign.book.beginAction({ kind: null, typed: {}, here: id })
    campaign.selected = null
    address.go(campaign.pathTo('orders'))
  }
</script>

<svelte:window
  onkeydown={({ key }) => {
    if (key === 'Escape' && !document.querySelector(':popover-open')) campaign.selected = null
  }}
/>

<section class="stack" aria-label="Province of {province.name}">
  <header class="spread">
    <div>
      {#key id}<h2 tabindex="-1" {@attach lead}>{province.name}</h2>{/key}
      <span class="fine">
        {titleOf(ruleset, 'terrains', province.terrain)}{#if province.realm}&nbsp;in {province.realm}{/if} · <Term
          of="level"
        >
          level
        </Term>
        {province.level}
        · <Term of="level">magic</Term>
        {province.magic} · {province.loyalty}
        <Term of="loyalty">loyalty</Term>
      </span>
    </div>
    <button class="quiet" aria-label="Close" onclick={() => (campaign.selected = null)}>×</button>
  </header>
  {#if sight && campaign.canPlay && !sight.me.dead && !campaign.state.ended && !campaign.book.writing?.kind}
    <button class="primary" onclick={giveOrder}>Give an order here</button>
  {/if}
  <dl class="facts">
    {#each powers as [label, regent] (label)}
      {#if regent}<dt><Glossed text={label} /></dt>
        <dd><RegentName {campaign} id={regent} /></dd>{/if}
    {/each}
    {#each otherProvinceFacts(province, campaign.nameOf) as [label, text] (label)}
      <dt><Glossed text={label} /></dt>
      <dd>{capitalised(text)}</dd>
    {/each}
    {#each holdingTypesOf(ruleset) as type (type)}
      <dt><HoldingTerm {ruleset} {type} /></dt>
      <dd>
        {#each province.holdings.filter((holding) => holding.type === type) as { regent, level, contested, fortified } (regent)}
          <div>
            <RegentName {campaign} id={regent} /> <b>{level}</b>
            {#if contested}<span class="badge error"><Term of="contested">contested</Term></span>{/if}
            {#if fortified > 0}<span class="badge"><Term of="walls">walls</Term> {fortified}</span>{/if}
          </div>
        {:else}
          <span class="muted">none</span>
        {/each}
        {#if roomFor(province, type) > 0}<span class="fine">(room for {roomFor(province, type)})</span>{/if}
      </dd>
    {/each}
    {#if works.length > 0}<dt>Works</dt>
      <dd><Glossed text={capitalised(listed(works))} /></dd>{/if}
    {#each forces as force, index (index)}
      <dt>{force.reported ? 'Report' : force.isFleet ? 'Fleet' : 'Army'}</dt>
      <dd><RegentName {campaign} id={force.regent} />: <ForceFacts {campaign} {force} /></dd>
    {/each}
    {#if options.armies === 'hidden' && !seesAll(campaign.viewer) && !sight?.watched.has(id)}
      <dt>Armies</dt>
      <dd class="muted">Any others here are out of your sight</dd>
    {/if}
    {#each province.enchantments as { spell, until } (spell)}
      <dt>Spell</dt>
      <dd>{capitalised(spaced(spell))}, until {dateName(until, campaign.calendar)}</dd>
    {/each}
    {#if lines.length > 0}<dt><Term of="line">Your lines</Term></dt>
      <dd>{listed(lines.map(({ name }) => name))}</dd>{/if}
    {#if access !== undefined}<dt><Term of="access">Your magic</Term></dt>
      <dd>You can cast here at level {access}</dd>{/if}
    <dt>Borders</dt>
    <dd class="row">
      {#each [...province.borders, ...province.sea.map(({ to }) => to)] as neighbour, index (index)}
        <button class="link" onclick={() => (campaign.selected = neighbour)}>
          {campaign.where(neighbour)}{index < province.borders.length ? '' : ' (by sea)'}
        </button>
      {:else}
        <span class="muted">none</span>
      {/each}
    </dd>
  </dl>
  <a class="fine" href={campaign.pageOf({ kind: 'province', in: id })} onclick={() => (campaign.selected = null)}>
    Its page and your notes
  </a>
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 0.7rem 1rem 1rem;
    font-size: 0.97rem;
  }

  h2 {
    margin: 0;
    outline: none;
  }

  dd.row {
    gap: 0.1rem 0.7rem;
  }
</style>
