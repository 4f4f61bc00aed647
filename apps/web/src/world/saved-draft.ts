import { WORLD_DRAFT } from '../storage/contents.ts'
import { LargeStoredValue } from '../storage/large.ts'
import type { WorldDraft } from './draft.ts'

const stored = new LargeStoredValue('world', WORLD_DRAFT)

/** Keeps a world in this browser for its next visit. Null removes it. */
export function saveDraft(draft: WorldDraft | null): Promise<void> {
  return stored.write(draft)
}

export async function loadDraft(): Promise<WorldDraft | null> {
  const draft = await stored.read()
  if (!draft) return null
  // The address of a picture dies with the page that made it.
  return { ...draft, picture: draft.picture && { ...draft.picture, url: URL.createObjectURL(draft.picture.file) } }
}
