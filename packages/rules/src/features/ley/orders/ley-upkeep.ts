import { forbid, refuse } from '../../../kernel/refusal.ts'
import { listed } from '../../../kernel/words.ts'
import { isSpan } from '../../../world/line.ts'
import type { Sight } from '../../../world/sight.ts'
import { optional, pick, several } from '../../orders/fields.ts'
import { defineOrder } from '../../orders/kind.ts'
import { loseLines } from '../losses.ts'
import { powerLines } from '../upkeep.ts'

const lineNames = ({ domain }: Sight): string[] => domain.lines.map(({ name }) => name)
const powerable = (sight: Sight): string[] => (sight.options.upkeep === 'power-up' ? lineNames(sight) : [])

export const leyUpkeep = defineOrder({
  id: 'ley-upkeep',
  title: 'Ley line upkeep',
  group: 'Maintenance',
  takes: 'setting',
  figures: {},
  fields: {
    power: optional(several(pick('Power only these', powerable, String), 0), 'those that were active'),
    release: optional(several(pick('Let these fade', lineNames, String), 0), 'none'),
  },
  explain: (_, { ley }, { forging, upkeep }) =>
    `Each line costs ${ley.upkeep} RP a turn, and so ${forging === 'discount' ? `do every ${ley.hookUpsPerUpkeep} hook-ups` : 'does each hook-up'}. ` +
    'The oldest are paid first. ' +
    (upkeep === 'power-up'
      ? `You pay only for those that you power. The rest carry nothing for the turn, and at its end each is lost on a d20 of ${ley.dissipatesOn} or less.`
      : 'A line that you release, or cannot pay for, fades.'),
  barred: ({ domain }) => (domain.lines.length > 0 ? undefined : refuse('no-line', 'You have no ley lines.')),
  describe({ power, release = [] }) {
    const parts = [
      ...(power ? [`power ${listed(power) || 'no lines'}`] : []),
      ...(release.length > 0 ? [`release ${listed(release)}`] : []),
    ]
    return parts.join(', and to ') || 'keep every ley line'
  },
  plan({ power, release = [] }, sight) {
    if (power && sight.options.upkeep !== 'power-up')
      return forbid('In this campaign every line is powered. Release those that you will not pay for.')
    const unknown = [...(power ?? []), ...release].find((name) => !lineNames(sight).includes(name))
    if (unknown !== undefined) return refuse('no-line', `You have no line called ${unknown}.`)
    const both = release.find((name) => power?.includes(name))
    if (both !== undefined) return forbid(`You cannot both power and release ${both}.`)
    const idle = sight.domain.lines.find(
      (line) => !isSpan(line) && power?.includes(line.name) && !power.includes(line.line),
    )
    return {
      caution: idle && `${idle.name} will carry nothing, since the line that it sits on is not powered.`,
      succeed({ world }) {
        if (release.length > 0) loseLines(world, sight.me.id, release, 'faded')
        if (power) powerLines(world, sight.me.id, power)
      },
    }
  },
})
