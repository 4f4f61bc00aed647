import { goldText } from '../../../kernel/gold.ts'
import { refuse } from '../../../kernel/refusal.ts'
import { breach } from '../../ley/breach.ts'
import { defineSpell } from '../spell.ts'
import { borderField, knowsOfLine, planAttack } from './attack.ts'

export const sunderLeyLine = defineSpell({
  id: 'sunder-ley-line',
  title: 'Sunder ley line',
  school: 'arcane',
  figures: { level: 5, caster: 7, rp: 10, gb: 2 },
  fields: { between: borderField },
  explain: ({ rp, gb }, _, { forging }) =>
    `For ${rp} RP and ${goldText(gb)} GB, cuts a rival's line at a border where you have sighted it. The line must run through the province of casting. ` +
    (forging === 'power'
      ? 'The whole line is destroyed.'
      : 'The breach spreads both ways to the nearest tap, and a repair is a new line.'),
  describe: ({ between }, sight) => `sunder the ley line between ${between.map(sight.where).join(' and ')}`,
  plan: (order, sight, { rp, gb }) => ({
    rp,
    gb,
    lack: knowsOfLine(sight, order)
      ? undefined
      : refuse('no-sighting', `You have sighted no line between ${order.between.map(sight.where).join(' and ')}.`),
    ...planAttack(sight, order, (world, { owner, span }) => void breach(world, owner, span, order.between)),
  }),
})
