import { figureTable, rowsOf, type ReferenceTable } from '@leyline/rules/editions'
import { isSwitchedOff, titleOf } from '@leyline/rules/homebrew'
import { goldText } from '@leyline/rules/kernel'
import type { Ruleset } from '@leyline/rules/ruleset'
import { costOfTerrain, isShip, pointsOf } from '@leyline/rules/war'
import { signed } from '@leyline/rules/words'

/** The tables that only full war reads, house rules included. */
export function warTablesOf(ruleset: Ruleset): ReferenceTable[] {
  const { war } = ruleset
  const inPlay = (section: 'units' | 'terrains', table: object): string[] =>
    Object.keys(table).filter((key) => !isSwitchedOff(ruleset, section, key))
  const ships = Object.entries(war.ships).filter(([kind]) => isShip(ruleset, { kind }))
  return [
    {
      title: 'Marching: points in a war move',
      columns: ['Unit', 'Points'],
      rows: inPlay('units', ruleset.units).map((kind) => [titleOf(ruleset, 'units', kind), pointsOf(ruleset, kind)]),
    },
    {
      title: 'Marching: points to enter a province',
      columns: ['Terrain', 'Points'],
      rows: [
        ...inPlay('terrains', ruleset.terrain).map((key) => [
          titleOf(ruleset, 'terrains', key),
          costOfTerrain(ruleset, key),
        ]),
        ['Any, if both provinces have a road', war.alongRoad],
      ],
    },
    {
      title: 'Ships',
      columns: ['Ship', 'Muster', 'Carries', 'Strength', 'Miles a move'],
      rows: rowsOf(Object.fromEntries(ships), ({ muster, carries, strength, miles }) => [
        goldText(muster),
        carries,
        strength,
        miles,
      ]),
    },
    figureTable('Armies and fleets', {
      'War moves in a round': war.moves,
      'A commander adds to the side’s rolls': signed(war.commander),
      'Won battles that make a veteran': war.veteranWins,
      'A veteran adds to its rolls': signed(war.veteran),
      'Troops that have just landed add': signed(-war.landing),
      'Quarters that a resting unit heals in a round': war.healing,
      'Further pay for units abroad': `${war.abroadPercent}%`,
      'Level at which a coast is a port': war.portLevel,
      'A seaport, in GB': goldText(war.seaportGb),
      'GB of ships to 1 GB of upkeep': war.shipWorthPerBar,
    }),
  ]
}
