import type { Command } from '@leyline/campaign'
import { isSame } from '@leyline/rules/kernel'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { Request } from '../campaign/request.svelte.ts'
import { REVISED_FORM, type RevisedDraft } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'

/** The edits to something that has revisions: a page, a note, an entry of the history or a gazette. They outlive a reload. */
export class RevisedForm<Fields extends object> {
  readonly request = new Request()
  readonly #campaign: Campaign
  readonly #draft: StoredValue<RevisedDraft | null>
  readonly #saved: () => { readonly revision: number; readonly fields: Fields }

  constructor(campaign: Campaign, name: string, saved: () => { readonly revision: number; readonly fields: Fields }) {
    this.#campaign = campaign
    this.#draft = campaign.stored(name, REVISED_FORM, null)
    this.#saved = saved
  }

  get fields(): Fields {
    return { ...this.#saved().fields, ...this.#draft.value?.fields }
  }

  get isBegun(): boolean {
    return this.#draft.value !== null
  }

  get isChanged(): boolean {
    return !isSame(this.fields, this.#saved().fields)
  }

  /** Whether someone else has saved since these edits were begun. */
  get isOvertaken(): boolean {
    return this.isBegun && this.#draft.value?.revision !== this.#saved().revision
  }

  change(part: Partial<Fields>): void {
    const { revision = this.#saved().revision, fields } = this.#draft.value ?? {}
    this.#draft.value = { revision, fields: { ...fields, ...part } }
  }

  /** The writer has seen the other change, and means to save over it. */
  insist(): void {
    this.#draft.value = { revision: this.#saved().revision, fields: this.#draft.value?.fields ?? {} }
  }

  discard(): void {
    this.#draft.clear()
  }

  send(commandOf: (fields: Fields, revision: number) => Command): Promise<boolean> {
    const command = commandOf(this.fields, this.#draft.value?.revision ?? this.#saved().revision)
    return this.request.send(this.#campaign, command, this.#draft)
  }
}
