import { named } from '../../kernel/maps.ts'
import { listed, spaced } from '../../kernel/words.ts'
import { attribute } from './kinds.ts'
import type { AttributeValues } from './values.ts'

/** Those that are built in. */
export const TERRAINS = [
  'plains',
  'hills',
  'forest',
  'mountains',
  'swamp',
  'marsh',
  'moor',
  'steppe',
  'ancient-forest',
  'desert',
  'tundra',
  'glacier',
] as const
/** From worst to best. */
export const LOYALTIES = ['rebellious', 'poor', 'average', 'high'] as const

export type Terrain = (typeof TERRAINS)[number]
export type Loyalty = (typeof LOYALTIES)[number]

export function isBuiltInTerrain(terrain: string): terrain is Terrain {
  return TERRAINS.some((builtIn) => builtIn === terrain)
}

/** The plain facts about a province, which everyone knows. docs/contributing.md shows how to add one. */
export const PROVINCE_ATTRIBUTES = {
  level: attribute.number({
    label: 'Level',
    mostByRuling: 30,
    headings: [
      'Level',
      'lvl',
      'lv',
      'lev',
      'levels',
      'rating',
      'size',
      'development',
      'population level',
      'level/magic',
      'level/source',
      'lvl/src',
      'pop/magic',
    ],
    tell: (is, was) => `${is < was ? 'dwindles' : 'grows'} to level ${is}`,
  }),
  magic: attribute.number({
    label: 'Magic',
    mostByRuling: 30,
    headings: [
      'Magic',
      'magic rating',
      'magic potential',
      'magic level',
      'source potential',
      'source rating',
      'potential',
      'max source',
      'mana',
    ],
    tell: (is, was) => `sees its magic ${is < was ? 'wane' : 'wax'} to ${is}`,
  }),
  terrain: attribute.openChoice({
    label: 'Terrain',
    choices: TERRAINS,
    section: 'terrains',
    default: 'plains',
    headings: ['Terrain', 'terrain type', 'biome', 'landscape'],
    tell: (is) => `becomes ${spaced(is)}`,
  }),
  realm: attribute.text({
    label: 'Realm',
    description: 'The land that it belongs to, as a label',
    headings: ['Realm', 'domain', 'state', 'kingdom', 'country', 'nation', 'realm name', 'domain name'],
    byRuling: false,
  }),
  ruler: attribute.regent({
    label: 'Ruler',
    headings: ['Ruler', 'ruled by', 'province ruler', 'lord', 'liege lord'],
    tell(is, was, who) {
      if (is === null) return 'is left without a ruler'
      return `passes to ${who(is)}${was === null ? '' : ` from ${who(was)}`}`
    },
  }),
  besieger: attribute.regent({
    label: 'Besieged by',
    headings: ['Besieger', 'besieged by'],
    byRuling: false,
    tell: (is, _was, who) => (is === null ? 'is no longer besieged' : `is besieged by ${who(is)}`),
  }),
  occupier: attribute.regent({
    label: 'Occupied by',
    headings: ['Occupier', 'occupied by'],
    byRuling: false,
    tell: (is, _was, who) => (is === null ? 'is no longer occupied' : `is occupied by ${who(is)}`),
  }),
  blockader: attribute.regent({
    label: 'Blockaded by',
    headings: ['Blockader', 'blockaded by'],
    byRuling: false,
    tell: (is, _was, who) => (is === null ? 'is no longer blockaded' : `is blockaded by ${who(is)}`),
  }),
  loyalty: attribute.choice({
    label: 'Loyalty',
    choices: LOYALTIES,
    default: 'average',
    headings: ['Loyalty', 'attitude', 'morale', 'mood'],
    tell(is, was) {
      if (is === 'rebellious') return 'rebels'
      return `${LOYALTIES.indexOf(is) < LOYALTIES.indexOf(was) ? 'sinks' : 'rises'} to ${is} loyalty`
    },
  }),
  castle: attribute.number({
    label: 'Castle',
    mostByRuling: 30,
    headings: ['Castle', 'castles', 'castle level', 'fort'],
    tell(is, was) {
      if (is === 0) return 'loses its castle'
      if (was === 0) return `gains a castle of level ${is}`
      return `sees its castle ${is < was ? 'reduced' : 'raised'} to level ${is}`
    },
  }),
  road: attribute.flag({
    label: 'Road',
    headings: ['Road', 'has road'],
    tell: (is) => (is ? 'gains a road' : 'loses its road'),
  }),
  palace: attribute.number({ label: 'Palace', mostByRuling: 30, tell: (is) => `now has a palace of level ${is}` }),
  shipyard: attribute.number({
    label: 'Shipyard',
    mostByRuling: 30,
    tell: (is) => `now has a shipyard of level ${is}`,
  }),
  seaport: attribute.flag({ label: 'Seaport', tell: (is) => (is ? 'gains a seaport' : 'loses its seaport') }),
  attitudes: attribute.attitudes({
    label: 'Attitudes',
    description: 'Toward regents, where it is not indifferent. Toward its ruler it follows loyalty',
    tell: (is, was, who) =>
      listed(
        [...new Set([...Object.keys(was), ...Object.keys(is)])]
          .filter((regent) => named(is, regent) !== named(was, regent))
          .map(
            (regent) =>
              `is ${named(is, regent) ? 'now' : 'no longer'} ${named(is, regent) ?? named(was, regent)} to ${who(regent)}`,
          ),
      ) || 'keeps its attitudes',
  }),
}

export type ProvinceAttributes = AttributeValues<typeof PROVINCE_ATTRIBUTES>
