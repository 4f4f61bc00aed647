import { z } from 'zod'
import type { Campaign } from '../../campaign/campaign.svelte.ts'
import { plain } from '../../storage/contents.ts'
import type { StoredValue } from '../../storage/local.ts'
import { UNREVISED, type FormRevision } from './revision.ts'

const values = z.record(z.string(), z.unknown())
const revision = z.object({ was: values, edited: values })

/** The rest is for a new character, whose fields under each tradition that was tried are kept. */
const sheetDraft = revision.extend({
  tradition: z.string(),
  regent: z.string().optional(),
  shelved: z.record(z.string(), values),
})
export type SheetDraft = z.output<typeof sheetDraft>

export const BLANK_SHEET: SheetDraft = { ...UNREVISED, tradition: 'mystic', shelved: {} }

/** Null until the form is opened, and again once it is saved or cancelled. */
export function sheetDraftOf(campaign: Campaign, id: string): StoredValue<SheetDraft | null> {
  return campaign.stored(`sheet/${id}`, plain(sheetDraft.nullable()), null)
}

/** The same for a spell, or with no id for a tradition's new one. */
export function spellDraftOf(campaign: Campaign, tradition: string, id = ''): StoredValue<FormRevision | null> {
  return campaign.stored<FormRevision | null>(`spell/${tradition}/${id}`, plain(revision.nullable()), null)
}
