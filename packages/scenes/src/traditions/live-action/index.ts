import type { Stage } from '../../stage/stage.ts'
import { spellIn, type Tradition } from '../tradition.ts'
import { cast, settleCast } from './cast.ts'
import { compose } from './compose.ts'
import { armFlag, channelled, powerLeft, running } from './ledger.ts'
import { mark, settleWaking } from './mark.ts'
import { respell } from './respell.ts'
import { ritual, settleRitual } from './ritual.ts'
import { isHelpful, sheetSchema, spellSchema, summaryFields, spellsInItem, type Mage, type MageSpell } from './sheet.ts'
import { starterSpells } from './starter.ts'

export * from './incant.ts'
export * from './ledger.ts'
export { isImposed } from './mark.ts'
export { costOf, wouldKill } from './requirements.ts'
export { isHelpful, isMage, SCHOOLS, spellsInItem, type Mage, type MageItem, type MageSpell } from './sheet.ts'

function mixedTome({ name, items }: Mage, stage: Stage): string | undefined {
  const schoolOf = (id: string): string | undefined => spellIn<MageSpell>(stage, 'live-action', id)?.school
  const [id] =
    Object.entries(items).find(
      ([, item]) => item.kind === 'tome' && item.spells.some((spell) => schoolOf(spell) !== item.school),
    ) ?? []
  return id && `${name}’s ${id} holds a spell of another school, and a tome holds only one.`
}

/** The figures as they stood at the mage's latest act, so that they never depend on when they are asked for. */
function facts(mage: Mage): object {
  const at = Math.max(Number(mage.last?.at ?? 0), mage.ledger.at(-1)?.at ?? 0)
  return {
    power: powerLeft(mage, at),
    fullPower: mage.power,
    channelled: channelled(mage, at),
    effects: running(mage, at),
    flag: armFlag(mage, at),
  }
}

export const tradition: Tradition<Mage> = {
  id: 'live-action',
  title: 'Live-action mage',
  sheetSchema,
  spellSchema,
  summaryFields,
  starterSpells,
  acts: { cast, ritual, mark, compose },
  respell,
  completeSpell: (spell: MageSpell) => ({ ...spell, helpful: isHelpful(spell) }),
  spellsOn: ({ items }) => Object.values(items).flatMap(spellsInItem),
  flaw: mixedTome,
  answer(writer, me, { about }, verdict) {
    if (typeof about.ritual === 'string') return settleRitual(writer, me, about.ritual, verdict)
    if (about.waking) return settleWaking(writer, me, verdict)
    return settleCast(writer, me, about.casting, verdict)
  },
  outcomes: {
    stands: 'The cast stands',
    strike: 'It is struck out',
    fatal: 'The spell fails and kills you',
    works: 'The ritual works',
    fails: 'The ritual goes wrong',
    unmet: 'The ritual’s conditions are not met',
    wakes: 'You wake',
    sleeps: 'You are still unconscious',
  },
  facts,
}
