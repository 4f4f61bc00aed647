import { compile, type Element } from 'stylis'
import type { SvgElement } from './markup.ts'

const PROPERTIES = ['display', 'visibility', 'fill', 'font-size', 'text-anchor'] as const
const LONGEST_CSS = 1_000_000

/** The few properties that tell a province from a line, and say where a label stands. */
export type SvgStyle = Partial<Record<(typeof PROPERTIES)[number], string>>

function declared(nodes: readonly Element[]): SvgStyle {
  const style: SvgStyle = {}
  for (const { type, props, children } of nodes) {
    const property = PROPERTIES.find((known) => known === props)
    if (type === 'decl' && property && typeof children === 'string')
      style[property] = children.replace('!important', '')
  }
  return style
}

/** Text that is too long or too deeply nested for the parser styles nothing. */
function parsedCss(css: string): Element[] {
  try {
    return compile(css.slice(0, LONGEST_CSS))
  } catch {
    return []
  }
}

/** What an element itself is given. Of a style sheet, only rules for one tag, class or id count. */
export function stylist(css: string): (element: SvgElement) => SvgStyle {
  const rules = new Map<string, SvgStyle>()
  for (const { type, props, children } of parsedCss(css)) {
    if (type !== 'rule' || typeof children === 'string') continue
    const style = declared(children)
    for (const selector of [props].flat()) rules.set(selector, { ...rules.get(selector), ...style })
  }
  const inline = new Map<string, SvgStyle>()
  return ({ tag, attributes }) => {
    const { style: written = '', class: classes = '', id } = attributes
    const style: SvgStyle = {}
    for (const property of PROPERTIES) if (attributes[property]) style[property] = attributes[property]
    const selectors = [tag, ...classes.split(/\s+/).flatMap((name) => [`.${name}`, `${tag}.${name}`]), `#${id}`]
    for (const selector of selectors) Object.assign(style, rules.get(selector))
    if (!inline.has(written)) inline.set(written, declared(parsedCss(`${written};`)))
    return Object.assign(style, inline.get(written))
  }
}
