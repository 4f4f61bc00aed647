// Two rules for the linter, which keep imports pointing one way. An import of a type counts like any other.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'
import ts from 'typescript'

/** @typedef {import('eslint').Rule.RuleModule} Rule */

/**
 * A rule that asks `objection` about each file that is imported by a relative path.
 * @type {(objection: (file: string, imported: string, context: import('eslint').Rule.RuleContext) => string | undefined) => Rule}
 */
function importRule(objection) {
  return {
    meta: { schema: false },
    create: (context) => ({
      /** @param {import('eslint').Rule.Node & { source?: { value: string } }} node */
      'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration'(node) {
        if (!node.source?.value.startsWith('.')) return
        const message = objection(context.filename, resolve(dirname(context.filename), node.source.value), context)
        if (message) context.report({ node, message })
      },
    }),
  }
}

/** Its options are a folder, and the layers within it from the lowest up. */
const layers = importRule((file, imported, { cwd, options: [folder, layers] }) => {
  const [from, to] = [file, imported].map((path) => `${relative(resolve(cwd, folder), path).replaceAll(sep, '/')}/`)
  const [own, other] = [from, to].map((path) =>
    layers.findIndex((/** @type {string} */ name) => path?.startsWith(`${name}/`)),
  )
  if (own < 0) return `This file is in no layer of ${folder}. Give it a place in eslint.config.js.`
  return other > own ? `${layers[own]} is below ${layers[other]}, and may not import it.` : undefined
})

/** @type {Map<string, { text: string, imports: string[] }>} */
const known = new Map()

/** @type {(file: string) => string[]} */
function importsOf(file) {
  const text = file.endsWith('.ts') && existsSync(file) ? readFileSync(file, 'utf8') : ''
  if (known.get(file)?.text !== text) {
    const names = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName)
    known.set(file, {
      text,
      imports: names.filter((name) => name.startsWith('.')).map((name) => resolve(dirname(file), name)),
    })
  }
  return known.get(file)?.imports ?? []
}

const noCircles = importRule((file, imported) => {
  const ways = new Map([[imported, [imported]]])
  for (const [reached, way] of ways) {
    if (reached === file)
      return `This import closes a circle: ${way.map((step) => relative(dirname(file), step)).join(' → ')}.`
    for (const next of importsOf(reached)) if (!ways.has(next)) ways.set(next, [...way, next])
  }
  return undefined
})

export default { rules: { layers, 'no-circles': noCircles } }
