import { topicOf, type Topic } from '@leyline/campaign'
import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
import { holdsWords } from '../shell/search.ts'
import type { Sentence } from './chronicle.ts'

/** What a reader is looking for. A part that is empty admits everything. */
export interface ChronicleQuery {
  readonly words: string
  readonly regent: RegentId
  readonly province: ProvinceId
  readonly topic: Topic | ''
}

export const EVERYTHING: ChronicleQuery = { words: '', regent: '', province: '', topic: '' }

export function isNarrow({ words, regent, province, topic }: ChronicleQuery): boolean {
  return [words.trim(), regent, province, topic].some((part) => part !== '')
}

export function search(sentences: readonly Sentence[], { words, regent, province, topic }: ChronicleQuery): Sentence[] {
  return sentences.filter(
    ({ text, terms, regents, provinces, type }) =>
      (regent === '' || regents.includes(regent)) &&
      (province === '' || provinces.includes(province)) &&
      (topic === '' || topicOf(type) === topic) &&
      (words === '' || holdsWords(`${text} ${terms ?? ''}`, words)),
  )
}
