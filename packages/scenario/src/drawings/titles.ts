import { MAX_NAME_LENGTH } from '@leyline/campaign/scenario'
import { isStorable } from '@leyline/rules/kernel'
import { capitalised } from '@leyline/rules/words'
import { cellOf } from '../tables/cells.ts'
import type { DrawnElement } from './drawing.ts'
import { elementsIn, textWithin } from './markup.ts'

const LABELS = ['data-province', 'data-name', 'inkscape:label', 'aria-label', 'name', 'title', 'serif:id']
/** What drawing programs call things that nobody has named. */
const MADE_UP =
  /^<?(g|path|rect(angle)?|poly(gon|line)|lwpolyline|spline|hatch|circle|ellipse|use|symbol|svg|svgid|xmlid|layer|ebene|calque|capa|group|shape|vector|curve|compound ?path|artboard|page|frame|union)>?[\d\W_]*$|^[\d\W_]*$|^(id)?[\da-f-]{20,}$/i
const SCENERY =
  /^((the|all|main|minor|major|relief|province|realm|map) )?(back ?ground|bg|backdrop|base|paper|frame|sea|ocean|water|lake|river|stream|road|route|coast(line)?|contour|relief|terrain|forest|tree|mountain|hill|label|name|text|title|legend|key|compass( rose)?|scale( ?bar)?|grid|hex(es)?|cit(y|ies)|town|capital|castle|burg|marker|icon|decoration|shadow|land ?mass|continent)s?( (layer|and \w+|& \w+|\d+))?$/i
const PROVINCES =
  /\b(provinces|regions|counties|territories|shires|districts|areas|lands|fiefs)\b|^(province|map|political)$/i

export function isScenery(name: string): boolean {
  return SCENERY.test(name)
}

export function speaksOfProvinces(name: string): boolean {
  return PROVINCES.test(name)
}

/** Illustrator writes `Bran’s Retreat` as `Bran_x2019_s_Retreat`, and adds `_1_` to an id that it has used. */
function wordsOfId(id: string): string {
  const words = id
    .replace(/(?<!_x[\da-f]{1,4})_\d+_$/i, '')
    .replace(/_x([\da-f]{2,4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/^prov(ince)?[-_](?=\p{L})/iu, '')
    .replace(/(?<=\p{L})_s(?=_|$)/gu, '’s')
    .replaceAll('_', ' ')
  return words === words.toLowerCase() ? words.split(/[- ]/).map(capitalised).join(' ') : words
}

function tidy(name: string | undefined): string[] {
  const words = cellOf(name?.slice(0, 1000)).split('\n')[0] ?? ''
  const isName =
    words.length <= MAX_NAME_LENGTH && isStorable(words) && (/^\P{ASCII}/u.test(words) || !MADE_UP.test(words))
  return isName ? [words] : []
}

export interface Titles {
  /** What its author wrote for people to read. */
  readonly labels: readonly string[]
  readonly ids: readonly string[]
}

/** What an element is called. The outermost `svg` names the map, and nothing in it. */
export function titlesOf({ element, parent }: DrawnElement): Titles {
  if (!parent) return { labels: [], ids: [] }
  const { id } = element.attributes
  const title = elementsIn(element).find(({ tag }) => tag === 'title')
  const written = [...LABELS.map((attribute) => element.attributes[attribute]), title && textWithin(title)]
  return { labels: written.filter(Boolean).flatMap(tidy), ids: id ? tidy(wordsOfId(id.slice(0, 1000))) : [] }
}
