import { decree } from '../../features/court/decree.ts'
import { diplomacy } from '../../features/court/diplomacy.ts'
import { investiture } from '../../features/court/investiture.ts'
import { lieutenant } from '../../features/court/lieutenant.ts'
import { takeVassal } from '../../features/court/take-vassal.ts'
import type { Fields } from '../../features/orders/fields.ts'
import { defineOrder, once, type OrderKind } from '../../features/orders/kind.ts'
import { checkWith, variantOf } from '../../features/orders/variant.ts'
import { raiseBloodline } from '../../features/regents/raise-bloodline.ts'
import { conquer } from '../../features/war/conquer.ts'
import { declareWar } from '../../features/war/declare-war.ts'
import { goldText } from '../../kernel/gold.ts'
import { forbid } from '../../kernel/refusal.ts'
import { listed } from '../../kernel/words.ts'
import { DOMAIN_ATTRIBUTES } from '../../world/attributes/domain.ts'
import { costOfCourt } from '../../world/court.ts'
import type { Figures } from '../../world/ruleset/ruleset.ts'
import { Sight } from '../../world/sight.ts'
import { AGREED_VASSALAGE, explainConquest } from '../2e/investiture.ts'
import { courtByCost } from '../2e/settings.ts'
import { formulasOf } from './figures.ts'

function levelOfCourt({ domain, ruleset }: Sight): number {
  return Math.floor(costOfCourt(ruleset, domain.court))
}

export function courtActionsOf(sight: Sight): number {
  return formulasOf(sight.ruleset).courtActionsFrom.filter((level) => level <= levelOfCourt(sight)).length
}

/** The seat is the best of the provinces where the regent rules or holds. Only its ruler has the use of a palace. */
function highestCourtOf(sight: Sight): number {
  const seats = sight.lands().map(({ level, ruler, palace }) => level + (ruler === sight.me.id ? palace : 0))
  return Math.min(DOMAIN_ATTRIBUTES.court.most, Math.max(0, ...seats))
}

const lowerCourt = variantOf(courtByCost, {
  title: 'Reduce the court',
  explain: (_, ruleset) =>
    `Lowers your court’s level, which is what it costs in GB each turn. It gives one court action a round from each of the levels ${listed(formulasOf(ruleset).courtActionsFrom.map(String))}. A court that you cannot pay for shrinks.`,
  terms: (_, { court }, sight) =>
    court > levelOfCourt(sight)
      ? forbid('A court rises only by decree, one level a turn: give that order in a round.')
      : {},
})

const raiseCourt = defineOrder({
  id: 'raise-court',
  title: 'Enlarge the court',
  group: 'Court',
  takes: 'court action',
  figures: { gb: 1 },
  fields: {},
  explain: ({ gb }) =>
    `A decree, for ${goldText(gb)} GB, that raises your court by one level, once a turn. It can reach the level of your seat, the greatest province that you rule or hold in, plus that of your palace there.`,
  describe: () => 'enlarge the court',
  plan(_, sight, { gb }) {
    const court = levelOfCourt(sight) + 1
    if (court > highestCourtOf(sight))
      return forbid(`Your seat bears a court of level ${highestCourtOf(sight)} at most. A palace would add to that.`)
    return {
      gb,
      uses: [once('raise-court', 'A court rises by one level a turn at most.')],
      succeed: ({ world }) =>
        void world.confide({ type: 'court-changed', regent: sight.me.id, court, reason: 'by decree' }),
    }
  },
})

const envoy = variantOf(diplomacy, {
  figures: { rp: 0 },
  explain: ({ gb, target, hardTarget, support, tribute, overawe }) =>
    `Sways a regent whom no player holds, for ${goldText(gb)} GB. Against ${target} you may ask for peace, or for goodwill: they drop their stances on you, and support your actions with ${support} RP. Against ${hardTarget} you may ask for a tribute of up to ${goldText(tribute)} GB, or for fealty if you have ${overawe} times their domain power. You add your skill in Diplomacy and your court’s level, and take away theirs.`,
  barred: undefined,
  terms: (plan, order, sight) => ({
    ...checkWith(plan, {
      edge: null,
      skill: 'diplomacy',
      modifiers: [{ label: 'own court', amount: levelOfCourt(sight) }],
      unseen: (world) => [{ label: 'their court', amount: -levelOfCourt(world.sight(order.with)) }],
    }),
    caution: 'The level of their court, which you do not know, is taken from the roll.',
  }),
})

/** A ceremony costs gold, whatever else it does. */
function asCeremony<F extends Fields, G extends Figures>(
  kind: OrderKind<F, G>,
  explain: OrderKind<F, G>['explain'],
): OrderKind {
  return variantOf(kind, {
    figures: { gb: 1 },
    explain: (figures, ...given) => `${explain(figures, ...given)} The ceremony costs ${goldText(figures.gb)} GB.`,
    terms: (_, __, ___, { gb }) => ({ gb }),
  })
}

export const COURT_ORDERS: readonly OrderKind[] = [
  lowerCourt,
  raiseCourt,
  envoy,
  asCeremony(
    investiture,
    () =>
      'Gives provinces and holdings to a blooded regent who gives an order to accept in the same round. It needs no roll. Only an arcane caster can receive a source.',
  ),
  asCeremony(takeVassal, () => AGREED_VASSALAGE),
  asCeremony(
    variantOf(conquer, { terms: (plan, _, __, { target }) => checkWith(plan, { target, skill: 'administrate' }) }),
    explainConquest,
  ),
  asCeremony(
    lieutenant,
    () =>
      'Appoints a lieutenant. While you have any, your skill counts on a standard action without taking your character action.',
  ),
  variantOf(decree, { figures: { gb: 1 } }),
  variantOf(declareWar, {
    takes: 'court action',
    figures: { gb: 1 },
    explain: ({ gb }, ...given) => `${declareWar.explain({}, ...given)} It is a decree, and costs ${goldText(gb)} GB.`,
    terms: (_, __, ___, { gb }) => ({ gb }),
  }),
  raiseBloodline,
]
