import { readFileSync } from 'node:fs'

export function page(name) {
  return readFileSync(`docs/${name}.md`, 'utf8')
}

/** The text of each of a page's examples in one language. */
export function blocks(name, language) {
  return [...page(name).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text)
}
