import { goldText } from '../../../kernel/gold.ts'
import { forbid, isRefusal } from '../../../kernel/refusal.ts'
import { shortestPath } from '../../../world/geography.ts'
import { SUBJECTS } from '../../../world/report.ts'
import { chooseMark, isOfLand, report, subjectField } from '../../intrigue/findings.ts'
import { rivalsIn } from '../../orders/candidates.ts'
import { drafted, optional, province, regent } from '../../orders/fields.ts'
import { defineSpell } from '../spell.ts'

export const scry = defineSpell({
  id: 'scry',
  title: 'Scry',
  school: 'arcane',
  supplies: ['out-of-reach'],
  figures: { level: 1, caster: 1, rpPerProvince: 1, gb: 1 },
  fields: {
    target: optional(province('Look at'), 'where it is cast'),
    subject: optional(subjectField('Look for', SUBJECTS), 'sources'),
    about: optional(
      regent('Whose', (sight, draft) =>
        drafted(sight, draft, draft['target'] === undefined ? 'in' : 'target').flatMap((id) => rivalsIn(sight, id)),
      ),
      'its ruler’s',
    ),
  },
  explain: ({ rpPerProvince, gb }) =>
    `Gives a spy’s report from afar with no roll, for ${goldText(gb)} GB and ${rpPerProvince} RP for each province of distance. A potion of ley line finding drunk later in the round can show the lines there.`,
  describe: (order, sight) => `scry on ${sight.where(order.target ?? order.in)}`,
  plan({ in: site, target = site, subject = 'sources', about }, sight, { rpPerProvince, gb }) {
    const scryer = sight.me.id
    const path = shortestPath(sight.province, site, target)
    if (!path) return forbid(`No way leads from ${sight.where(site)} to ${sight.where(target)}.`)
    const mark = isOfLand(subject) ? scryer : chooseMark(sight, target, about)
    if (isRefusal(mark)) return mark
    return {
      gb,
      rp: rpPerProvince * (path.length - 1),
      succeed(context) {
        context.world.confide({ type: 'province-scried', regent: scryer, in: target })
        report(context, scryer, target, subject, mark)
      },
    }
  },
})
