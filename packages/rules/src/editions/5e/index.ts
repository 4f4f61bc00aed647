import { extendLeyLine } from '../../features/ley/orders/extend.ts'
import { forgeLeyLine } from '../../features/ley/orders/forge.ts'
import { hookUp } from '../../features/ley/orders/hook-up.ts'
import { leyLink } from '../../features/ley/orders/ley-link.ts'
import { leyUpkeep } from '../../features/ley/orders/ley-upkeep.ts'
import { useItem } from '../../features/ley/orders/use-item.ts'
import { defineResearch } from '../../features/magic/research.ts'
import { SPELLS } from '../../features/magic/spell-book.ts'
import { claim, court, tax } from '../../features/maintenance/settings.ts'
import { DEFAULT_TABLES } from '../../world/ruleset/default-tables.ts'
import type { Edition } from '../edition.ts'
import { DOMAIN_ORDERS } from './domain-orders.ts'

const SETTINGS = [tax, court, claim, leyUpkeep]
const LEY_ORDERS = [forgeLeyLine, hookUp, extendLeyLine, leyLink, useItem]

/** The default. The other editions start from it, and say only where they differ. */
export const FIFTH: Edition = {
  id: '5e',
  title: 'Fifth edition',
  summary: 'Bloodline is an ability score of about 8 to 20, and its modifier counts in every check.',
  uses: [],
  courts: 'by grade',
  tables: DEFAULT_TABLES,
  figures: {},
  spells: SPELLS,
  orders: (spells) => [...SETTINGS, ...LEY_ORDERS, ...DOMAIN_ORDERS, defineResearch(spells)],
}
