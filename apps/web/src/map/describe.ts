import { nounOf } from '@leyline/rules/homebrew'
import type { ProvinceId } from '@leyline/rules/kernel'
import { isSpan, stateOfLine } from '@leyline/rules/ley'
import { counted, listed } from '@leyline/rules/words'
import type { Province } from '@leyline/rules/world'
import type { Army, MapModel } from './model.ts'
import type { LeyView } from './props.ts'

function describeArmy({ regent, count, isFleet, reported }: Army, { nameOf }: MapModel): string {
  return `${counted(count, isFleet ? 'ship' : 'unit')} of ${nameOf(regent)}${reported ? `, as seen in ${reported}` : ''}`
}

/** What a province's markers show, in words. */
export function detailsOf(province: Province, model: MapModel, access: number | undefined): string[] {
  const { armies, nameOf } = model
  const { id, occupier, besieger, blockader, castle, holdings, enchantments } = province
  const held = holdings.map(
    (holding) =>
      `${nounOf(model, 'holdings', holding.type)} ${holding.level} (${nameOf(holding.regent)}${holding.contested ? ', contested' : ''})`,
  )
  return [
    occupier && `occupied by ${nameOf(occupier)}`,
    besieger && `besieged by ${nameOf(besieger)}`,
    blockader && `blockaded by ${nameOf(blockader)}`,
    castle > 0 && `castle ${castle}`,
    held.join(', '),
    ...(armies.get(id) ?? []).map((army) => describeArmy(army, model)),
    enchantments.length > 0 && `under ${listed(enchantments.map(({ spell }) => nounOf(model, 'spells', spell)))}`,
    access !== undefined && `casting level ${access}`,
  ].filter((detail): detail is string => Boolean(detail))
}

/** All that the map shows of a province, in words. */
export function describeProvince(id: ProvinceId, model: MapModel, access: number | undefined): string {
  const province = model.provinces.get(id)
  if (!province) return ''
  const { level, magic, terrain, ruler } = province
  const rule = ruler ? `ruled by ${model.nameOf(ruler)}` : 'unruled'
  return [
    `${level}/${magic} ${nounOf(model, 'terrains', terrain)}, ${rule}`,
    ...detailsOf(province, model, access),
  ].join(' · ')
}

export function linesInWords(ley: readonly LeyView[], { nameOf, where }: MapModel): string[] {
  return ley.flatMap(({ regent, lines, ancientLines = [], sightings = [] }) => [
    ...lines.map((line) => {
      const course = isSpan(line)
        ? `runs through ${listed(line.path.map(where))}`
        : `taps ${line.line} in ${where(line.at)}`
      return `${nameOf(regent)}’s ${line.name} ${course}, and is ${stateOfLine(line, lines)}.`
    }),
    ...ancientLines.map(({ name, path }) => `The ancient line ${name} runs through ${listed(path.map(where))}.`),
    ...sightings.map(({ between }) => `A rival’s line was seen between ${listed(between.map(where))}.`),
  ])
}
