<script lang="ts">
  import { editionOf } from '@leyline/rules/editions'
  import { describeLasting, effectsOn, titleOf } from '@leyline/rules/homebrew'
  import { dateName, goldText, type RegentId } from '@leyline/rules/kernel'
  import { isFullWar } from '@leyline/rules/ruleset'
  import { capitalised, listed, signed, spaced } from '@leyline/rules/words'
  import { describeSite, isWizard, powerOf, Sight } from '@leyline/rules/world'
  import { group } from 'd3-array'
  import { otherRegentFacts } from '../campaign/other-facts.ts'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { tallied, troopsOf } from './tally.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import Section from '../shell/Section.svelte'
  import Armies from '../war/Armies.svelte'
  import Intelligence from './Intelligence.svelte'
  import Lands from './Lands.svelte'
  import Ledger from './Ledger.svelte'
  import LeyLines from './LeyLines.svelte'
  import Settings from './Settings.svelte'
  import Troubles from './Troubles.svelte'

  const { campaign }: TabProps = $props()

  let picked = $state<RegentId | null>(null)

  const known = $derived([...campaign.state.domains.keys()])
  const sight = $derived(new Sight(campaign.state, picked ?? known[0] ?? campaign.viewer))
  const { me, domain } = $derived(sight)
  const inborn = $derived(editionOf(sight.ruleset).checks.innate(sight))
  const figures = $derived([
    ['Regency', domain.rp],
    ['Gold bars', goldText(domain.gb)],
    ['Domain power', powerOf(sight.lands(), me.id)],
    [`Bloodline${inborn.map(({ amount }) => ` (${signed(amount)})`).join('')}`, me.bloodline],
  ] as const)
  const belongings = $derived(
    Object.entries({
      Caster: me.caster ? [`${me.caster.kind}, level ${me.caster.level}`] : [],
      ...Object.fromEntries(otherRegentFacts(me, campaign.nameOf, domain).map(([label, text]) => [label, [text]])),
      Spells: domain.spells.map(spaced),
      Items: tallied(domain.items.map(spaced)),
      Purse: domain.coin > 0 ? [`${domain.coin} gold pieces`] : [],
      Lieutenants: domain.lieutenants,
      Army: isFullWar(sight.options)
        ? []
        : [...group(me.units, (unit) => unit.in)].map(
            ([at, units]) => `${campaign.where(at)} (${troopsOf(sight.ruleset, units)})`,
          ),
      Building: domain.works.map(
        (work) => `${describeSite(work, sight.ruleset, campaign.where)} (${goldText(work.remaining)} GB to go)`,
      ),
      Assets: domain.assets.map(
        (asset) => `${titleOf(sight.ruleset, 'assets', asset.asset)} in ${campaign.where(asset.in)}`,
      ),
      'Lasting effects': effectsOn(campaign.state, me.id).map(
        ({ effect, secret }) =>
          `${effect.name} (${secret ? 'secret: ' : ''}${describeLasting(sight.ruleset, effect, campaign.where)})`,
      ),
      'At war with': me.wars.map(campaign.nameOf),
      Liege: me.liege ? [campaign.nameOf(me.liege)] : [],
      Heir: me.heir ? [campaign.nameOf(me.heir)] : [],
      'With the referee': domain.matters.map(({ text, when }) => `“${text}” (${dateName(when, campaign.calendar)})`),
    }).filter(([, values]) => values.length > 0),
  )
</script>

{#if known.length > 1}
  <select aria-label="Domain of" bind:value={() => me.id, (id) => (picked = id)}>
    {#each known as id (id)}<option value={id}>{campaign.nameOf(id)}</option>{/each}
  </select>
{/if}

<Section title={me.name}>
  <dl class="figures">
    {#each figures as [label, figure] (label)}
      <div>
        <dt class="fine"><Glossed text={label} /></dt>
        <dd>{figure}</dd>
      </div>
    {/each}
  </dl>
  <Troubles {sight} />
  <Settings {sight} />
  <dl class="facts">
    {#each belongings as [label, values] (label)}<dt><Glossed text={label} /></dt>
      <dd>{capitalised(listed(values))}</dd>{/each}
  </dl>
</Section>
<Lands {campaign} {sight} />
{#if isFullWar(sight.options)}<Armies {campaign} {sight} />{/if}
{#if isWizard(me)}<LeyLines {campaign} {domain} />{/if}
<Intelligence {campaign} {domain} />
<Ledger {campaign} regent={me.id} />

<style>
  .figures {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.3rem 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    text-align: center;
  }

  .figures dt {
    font-size: 0.82rem;
  }

  .figures dd {
    margin: 0;
    font-size: 1.7rem;
    font-weight: 600;
    line-height: 1.1;
  }
</style>
