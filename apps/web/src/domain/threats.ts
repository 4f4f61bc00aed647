import { nounOf } from '@leyline/rules/homebrew'
import { listed } from '@leyline/rules/words'
import { holdingOf, type Sight, typesAmong } from '@leyline/rules/world'

/** What is going wrong in a regent's domain, a sentence for each kind of danger. */
export function threatsTo(sight: Sight): string[] {
  const { me } = sight
  const realm = sight.realm()
  const nameOf = (id: string): string => sight.regent(id).name
  const contested = sight.lands().flatMap((land) =>
    typesAmong(land.holdings)
      .filter((type) => holdingOf(land, me.id, type)?.contested)
      .map((type) => `your ${nounOf(sight.ruleset, 'holdings', type)} in ${land.name}`),
  )
  const dangers: [label: string, cases: string[]][] = [
    ['At war with', me.wars.map(nameOf)],
    ['Occupied:', realm.flatMap(({ name, occupier }) => (occupier ? `${name}, by ${nameOf(occupier)}` : []))],
    ['Besieged:', realm.flatMap(({ name, besieger }) => (besieger ? `${name}, by ${nameOf(besieger)}` : []))],
    ['Blockaded:', realm.flatMap(({ name, blockader }) => (blockader ? `${name}, by ${nameOf(blockader)}` : []))],
    ['Rebellious:', realm.filter(({ loyalty }) => loyalty === 'rebellious').map(({ name }) => name)],
    ['Contested:', contested],
  ]
  return dangers.filter(([, cases]) => cases.length > 0).map(([label, cases]) => `${label} ${listed(cases)}.`)
}
