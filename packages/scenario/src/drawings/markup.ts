import { ScenarioError } from '@leyline/campaign/scenario'
import { Parser } from 'htmlparser2'

const DEEPEST = 200
const MOST_ELEMENTS = 1_000_000

/** An element, with its tag and attributes in lower case and its tag without a prefix. */
export interface SvgElement {
  readonly tag: string
  readonly attributes: Readonly<Record<string, string | undefined>>
  readonly children: (SvgElement | string)[]
}

export interface ParsedMarkup {
  readonly root: SvgElement
  readonly byId: ReadonlyMap<string, SvgElement>
  /** The text of its `style` elements. */
  readonly css: string
}

export function elementsIn({ children }: SvgElement): SvgElement[] {
  return children.filter((child) => typeof child !== 'string')
}

export function textWithin(markup: SvgElement | string): string {
  return typeof markup === 'string' ? markup : markup.children.map(textWithin).join('')
}

export function checkDepth(file: string, depth: number): void {
  if (depth > DEEPEST) throw new ScenarioError(`${file} is nested more deeply than the limit of ${DEEPEST}.`)
}

export function checkElementCount(file: string, count: number): void {
  if (count > MOST_ELEMENTS) throw new ScenarioError(`${file} has more than the limit of a million elements.`)
}

/** An SVG file, or a page with one in it. The parser expands no declared entity and fetches nothing. */
export function parseMarkup(file: string, text: string): ParsedMarkup {
  const root: SvgElement = { tag: '', attributes: {}, children: [] }
  const [open, byId, sheets] = [[root], new Map<string, SvgElement>(), [] as SvgElement[]]
  let count = 0
  const xmlMode = !/<(!doctype html|html|body)\b/i.test(text.slice(0, text.search(/<(svg:)?svg/i)))
  new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(file, open.length)
        checkElementCount(file, ++count)
        const element: SvgElement = { tag: name.replace(/^svg:/, ''), attributes, children: [] }
        if (attributes.id && !byId.has(attributes.id)) byId.set(attributes.id, element)
        if (element.tag === 'style') sheets.push(element)
        open.at(-1)?.children.push(element)
        open.push(element)
      },
      ontext: (words) => void open.at(-1)?.children.push(words),
      onclosetag: () => void open.pop(),
    },
    { xmlMode, lowerCaseTags: true, lowerCaseAttributeNames: true, recognizeSelfClosing: true, recognizeCDATA: true },
  ).end(text)
  return { root, byId, css: sheets.map(textWithin).join('\n') }
}
