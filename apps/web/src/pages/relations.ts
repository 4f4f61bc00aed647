import { titleOf as titleOfKey } from '@leyline/rules/homebrew'
import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
import { properName, type Subject } from '@leyline/rules/story'
import { regentsSeenBy } from '@leyline/rules/war'
import { spaced } from '@leyline/rules/words'
import { holdingOf, type Province } from '@leyline/rules/world'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { otherProvinceFacts, otherRegentFacts } from '../campaign/other-facts.ts'

interface Mention {
  readonly text: string
  readonly about?: Subject
}

type Relation = [label: string, mentions: Mention[]]

const plain = ([label, text]: readonly [string, string | number]): Relation => [label, [{ text: String(text) }]]

/** The facts on a page, with the other pages that they lead to. */
export function relationsOf({ state, viewer, provinces, nameOf, where }: Campaign, about: Subject): Relation[] {
  const { ruleset } = state
  const regent = (id: RegentId | null): Mention[] =>
    id === null ? [] : [{ text: nameOf(id), about: { kind: 'regent', regent: id } }]
  const province = (id: ProvinceId): Mention => ({ text: where(id), about: { kind: 'province', in: id } })
  const called = (subject: Subject, otherwise: string): Mention => ({
    text: properName(state, subject) ?? otherwise,
    about: subject,
  })
  const holdings = (lands: readonly Province[], holder?: RegentId): Mention[] =>
    lands.flatMap((land) =>
      land.holdings
        .filter((held) => held.regent === (holder ?? held.regent))
        .map(({ type, regent: id, level }) =>
          called(
            { kind: 'holding', in: land.id, type, regent: id },
            `${spaced(type)} ${level} ${holder ? `in ${land.name}` : `of ${nameOf(id)}`}`,
          ),
        ),
    )

  function all(): Relation[] {
    const lord = 'regent' in about ? regentsSeenBy(state, viewer).find(({ id }) => id === about.regent) : undefined
    const land = 'in' in about ? provinces.find(({ id }) => id === about.in) : undefined
    if (about.kind === 'province' && land) {
      return [
        ['Ruler', regent(land.ruler)],
        plain(['Land', `${titleOfKey(ruleset, 'terrains', land.terrain)}, level ${land.level}, magic ${land.magic}`]),
        ...otherProvinceFacts(land, nameOf).map(plain),
        ['Holdings', holdings([land])],
        ['Borders', land.borders.map(province)],
      ]
    }
    if (!lord) return []
    if (about.kind === 'holding' && land)
      return [
        ['Held by', regent(lord.id)],
        ['In', [province(land.id)]],
        plain(['Level', holdingOf(land, lord.id, about.type)?.level ?? 0]),
      ]
    if (about.kind === 'unit') {
      const units = lord.units.filter(({ id }) => id === about.unit)
      return [
        ['Serves', regent(lord.id)],
        ['Kind', units.map(({ kind }) => ({ text: titleOfKey(ruleset, 'units', kind) }))],
        ['In', units.map((unit) => province(unit.in))],
      ]
    }
    const estate: Relation[] = [
      ['Provinces', provinces.filter(({ ruler }) => ruler === lord.id).map(({ id }) => province(id))],
      ['Holdings', holdings(provinces, lord.id)],
      [
        'Units',
        lord.units.map(({ id, kind, in: place }) =>
          called({ kind: 'unit', regent: lord.id, unit: id }, `${spaced(kind)} in ${where(place)}`),
        ),
      ],
    ]
    if (about.kind === 'domain') return [['Regent', regent(lord.id)], ...estate]
    return [
      ['Domain', [called({ kind: 'domain', regent: lord.id }, `The domain of ${lord.name}`)]],
      plain(['Bloodline', lord.bloodline]),
      ...otherRegentFacts(lord, nameOf).map(plain),
      ['Liege', regent(lord.liege)],
      ['Heir', regent(lord.heir)],
      ['At war with', lord.wars.flatMap(regent)],
      ...estate,
    ]
  }
  return all().filter(([, mentions]) => mentions.length > 0)
}
