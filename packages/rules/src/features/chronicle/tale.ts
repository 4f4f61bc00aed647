import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { capitalised } from '../../kernel/words.ts'
import { provinceName, type WorldState } from '../../world/state.ts'

/** One entry of the chronicle. */
export interface Tale {
  readonly text: string
  /** The provinces and regents that it is about. */
  readonly provinces: readonly ProvinceId[]
  readonly regents: readonly RegentId[]
  /** Bookkeeping, which a reader who wants only the story can skip. */
  readonly minor: boolean
  /** The same entry in two parts, where it quotes what someone wrote in Markdown. */
  readonly quotation?: { readonly lead: string; readonly markdown: string }
}

/** Writes one tale, and notes each regent and province that it names on the way. */
export class TaleWriter<S extends WorldState = WorldState> {
  /** The viewer's state just before the event. */
  readonly state: S
  readonly #provinces = new Set<ProvinceId>()
  readonly #regents = new Set<RegentId>()

  constructor(state: S) {
    this.state = state
  }

  readonly who = (id: RegentId): string => {
    const regent = this.state.regents.get(id)
    if (!regent) return `the ${id}`
    this.#regents.add(id)
    return regent.name
  }

  readonly where = (id: ProvinceId): string => {
    this.#provinces.add(id)
    return provinceName(this.state, id)
  }

  /** Joins the phrases into a sentence, leaving out any that is empty. */
  news(...phrases: string[]): Tale {
    const sentence = capitalised(phrases.filter((phrase) => phrase !== '').join(' '))
    const text = /[.!?]”?$/.test(sentence) ? sentence : `${sentence}.`
    return { text, provinces: [...this.#provinces], regents: [...this.#regents], minor: false }
  }

  quotation(lead: string, markdown: string): Tale {
    return { ...this.news(lead, `“${markdown}”`), quotation: { lead: capitalised(lead), markdown } }
  }

  aside(...phrases: string[]): Tale {
    return { ...this.news(...phrases), minor: true }
  }
}

/** How each event of a family is told. */
export type Tellers<E extends { readonly type: string }, S extends WorldState = WorldState> = {
  readonly [T in E['type']]: (event: Extract<E, { type: T }>, writer: TaleWriter<S>) => Tale | null
}

/** For an event that means nothing to a reader. */
export function untold(): null {
  return null
}
