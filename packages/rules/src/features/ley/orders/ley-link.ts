import { roundsAfter } from '../../../kernel/calendar.ts'
import type { LineName, RegentId } from '../../../kernel/ids.ts'
import { forbid, isRefusal, refuse } from '../../../kernel/refusal.ts'
import { counted } from '../../../kernel/words.ts'
import { isSpan, type Line, type Loan } from '../../../world/line.ts'
import { holdingOf, type Province } from '../../../world/province.ts'
import { isWizard } from '../../../world/regent.ts'
import type { Sight } from '../../../world/sight.ts'
import { optional, pick, province, regent, several } from '../../orders/fields.ts'
import { defineOrder } from '../../orders/kind.ts'
import { ownSpan, spanNames, wizardsOnly } from '../forging.ts'
import { setLoans } from '../loans.ts'
import { sourcesOf } from '../network.ts'

type Linked = Pick<Loan, 'sources' | 'lines'>

const wizards = (sight: Sight): RegentId[] =>
  sight.regentIds().filter((id) => isWizard(sight.regent(id)) && !sight.regent(id).dead)

function holdsSource(lands: readonly Province[], id: RegentId): boolean {
  return lands.some((land) => holdingOf(land, id, 'source'))
}

function without(loans: readonly Loan[], { sources, lines }: Linked): Loan[] {
  return loans.map((loan) => ({
    ...loan,
    sources: loan.sources.filter((id) => !sources.includes(id)),
    lines: loan.lines.filter((name) => !lines.includes(name)),
  }))
}

/** A hook-up goes with its line, so to name it as well adds nothing. */
function withoutTheirHookUps(lines: readonly Line[], names: readonly LineName[]): LineName[] {
  const carried = new Set(lines.flatMap((line) => (!isSpan(line) && names.includes(line.line) ? line.name : [])))
  return names.filter((name) => !carried.has(name))
}

export const leyLink = defineOrder({
  id: 'ley-link',
  title: 'Ley link',
  group: 'Ley lines',
  takes: 'free action',
  early: true,
  supplies: ['no-access'],
  figures: { rp: 1, rounds: 2 },
  fields: {
    to: regent('Lend to (yourself, to recall)', wizards),
    sources: optional(
      several(
        province('Sources', (sight) => sourcesOf(sight).map((source) => source.in)),
        0,
      ),
      'none',
    ),
    lines: optional(several(pick('Lines', spanNames, String), 0), 'none'),
  },
  explain: ({ rp, rounds }) =>
    `For ${rp} RP, lends sources and lines, with their hook-ups, to a wizard who holds a source of his own. For ${counted(rounds, 'round')} ` +
    'he casts with them and you cannot, though you still collect their RP and pay their upkeep. A link to yourself recalls what you ' +
    'name, or everything. Lines that are lent to the heir of their source pass to him with it.',
  barred: wizardsOnly,
  describe: ({ to }, sight) =>
    to === sight.me.id ? 'recall a ley link' : `lend ley power to ${sight.regent(to).name}`,
  plan({ to, sources = [], lines: named = [] }, sight, { rp, rounds }) {
    const { me, domain } = sight
    const lines = withoutTheirHookUps(domain.lines, named)
    const lacking = sources.find((id) => !holdingOf(sight.province(id), me.id, 'source'))
    if (lacking !== undefined) return refuse('no-holding', `You have no source in ${sight.where(lacking)}.`)
    const unknown = lines.map((name) => ownSpan(sight, name)).find(isRefusal)
    if (unknown) return unknown
    const namesNothing = sources.length + lines.length === 0
    const kept = namesNothing ? [] : without(domain.lent, { sources, lines })

    if (to === me.id) {
      if (domain.lent.length === 0) return forbid('You have lent nothing that you could recall.')
      return { rp, succeed: ({ world }) => void setLoans(world, me.id, kept) }
    }

    const { name } = sight.regent(to)
    if (namesNothing) return forbid('Name at least one source or line to lend.')
    if (!wizards(sight).includes(to)) return forbid(`${name} is no wizard, and cannot borrow ley power.`)
    if (sight.options.sources === 'public' && !holdsSource(sight.lands(to), to)) {
      return forbid(`${name} must hold a source of his own to borrow ley power.`)
    }
    return {
      rp,
      succeed({ world }) {
        if (!holdsSource(world.sight(to).lands(), to)) return 'missed'
        setLoans(world, me.id, [
          ...kept,
          { to, sources, lines, until: roundsAfter(sight.now, Math.max(0, rounds - 1)) },
        ])
        return undefined
      },
    }
  },
})
