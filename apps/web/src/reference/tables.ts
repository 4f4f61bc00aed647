import { editionOf, figureTable, rowsOf, type ReferenceTable } from '@leyline/rules/editions'
import {
  describeEntry,
  describeSwitch,
  HOMEBREW_NOUNS,
  isSwitchedOff,
  keysInPlay,
  titleOf,
  type HomebrewSection,
} from '@leyline/rules/homebrew'
import { goldText } from '@leyline/rules/kernel'
import { isFullWar, type Options, type Ruleset } from '@leyline/rules/ruleset'
import { capitalised, listed } from '@leyline/rules/words'
import { warTablesOf } from '../war/tables.ts'

/** What the referee has added that is no order, and so has no page of its own, and what is switched off. */
export function homebrewPagesOf(ruleset: Ruleset): { title: string; text: string }[] {
  const { homebrew } = ruleset
  const pages = (['assets', 'events', 'units', 'holdings', 'terrains'] as const).flatMap((section) =>
    keysInPlay(ruleset, section).map((key) => ({
      title: `${titleOf(ruleset, section, key)} (${HOMEBREW_NOUNS[section]})`,
      text: describeEntry(ruleset, section, key),
    })),
  )
  const off = listed(homebrew.disable.map((key) => describeSwitch(ruleset, key)))
  return off ? [...pages, { title: 'Switched off', text: `${capitalised(off)}.` }] : pages
}

function inPlay<T>(ruleset: Ruleset, section: HomebrewSection, table: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !isSwitchedOff(ruleset, section, key)))
}

/** A campaign's own tables, house rules included. */
export function tablesOf(ruleset: Ruleset, options: Options): ReferenceTable[] {
  const { ley, battle } = ruleset
  return [
    ...editionOf(ruleset).reference(ruleset),
    {
      title: 'Terrain',
      columns: ['Terrain', 'Highest level', 'Road, in GB'],
      rows: rowsOf(inPlay(ruleset, 'terrains', ruleset.terrain), ({ highestLevel, road }) => [
        highestLevel,
        goldText(road),
      ]),
    },
    {
      title: 'Units',
      columns: ['Unit', 'Muster', 'Pay', 'Strength', 'Traits'],
      rows: rowsOf(inPlay(ruleset, 'units', ruleset.units), ({ muster, pay, strength, traits }) => [
        goldText(muster),
        goldText(pay),
        strength,
        listed(traits),
      ]),
    },
    {
      title: `Random events, on ${ruleset.eventRoll}`,
      columns: ['Event', 'Roll', 'RP', 'GB', 'Loyalty'],
      rows: rowsOf(inPlay(ruleset, 'events', ruleset.events), (event) => [
        event.on.join(', '),
        event.rp,
        goldText(event.gb),
        event.loyalty,
      ]),
    },
    figureTable('Ley lines', {
      'RP of upkeep for a line': ley.upkeep,
      'Hook-ups to one upkeep, under discount forging': ley.hookUpsPerUpkeep,
      'Longest step over water, in miles': ley.seaMiles,
      'An unpowered line is lost on a d20 of at most': ley.dissipatesOn,
      'Bonus to forge a faded line again': ley.reforgeBonus,
      'Turns that the bonus lasts': ley.reforgeTurns,
    }),
    figureTable('Battles', {
      'Strength to a step of advantage': battle.strengthPerStep,
      'Most steps': battle.mostSteps,
      Archers: battle.archers,
      Cavalry: battle.cavalry,
      Walls: battle.walls,
      Blessing: battle.blessing,
      'Quarters lost, by total from 0': battle.losses.join(', '),
    }),
    ...(isFullWar(options) ? warTablesOf(ruleset) : []),
  ]
}
