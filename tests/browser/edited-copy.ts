import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, delimiter, join } from 'node:path'
import ts from 'typescript'

export const ROOT = join(import.meta.dirname, '../..')

const SOURCES = /^(apps|packages|cases|scripts)$|\.(json|ts|yaml)$/
const BUILT = /^(dist|\.turbo|\.vite.*|\.walk-through)$/

/** The object or list that a constant is given, even through calls such as `z.strictObject({…}).meta(…)`. */
function literalOf(source, name) {
  const first = (node, test) => (test(node) ? node : ts.forEachChild(node, (child) => first(child, test)))
  const constant = first(source, (node) => ts.isVariableDeclaration(node) && node.name.getText(source) === name)
  if (!constant) throw new Error(`${source.fileName} has no ${name}`)
  return first(constant.initializer, (node) => ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node))
}

/** A copy of the project's sources, which shares its installed dependencies. */
export class EditedCopy {
  folder = mkdtempSync(join(tmpdir(), 'leyline-copy-'))
  program = join(this.folder, 'dist/leyline.mjs')

  constructor() {
    // The workspace's links are relative, so those of the copy lead to its own packages.
    const options = { recursive: true, verbatimSymlinks: true, filter: (path) => !BUILT.test(basename(path)) }
    for (const name of readdirSync(ROOT).filter((name) => SOURCES.test(name)))
      cpSync(join(ROOT, name), join(this.folder, name), options)
    symlinkSync(join(ROOT, 'node_modules'), join(this.folder, 'node_modules'))
  }

  edit(file, change) {
    const path = join(this.folder, file)
    writeFileSync(path, change(readFileSync(path, 'utf8')))
  }

  /** Adds an entry at the end of the object or list that a file names so. */
  append(file, name, entry) {
    this.edit(file, (text) => {
      const literal = literalOf(ts.createSourceFile(file, text, ts.ScriptTarget.Latest), name)
      const entries = literal.properties ?? literal.elements
      const comma = entries.length === 0 || entries.hasTrailingComma ? '' : ','
      return `${text.slice(0, entries.end)}${comma}\n${entry}${text.slice(entries.end)}`
    })
  }

  /** Runs one of the project's tools in a folder of the copy. Gives what it printed, or throws that. */
  run(folder, tool, ...args) {
    const cwd = join(this.folder, folder)
    const PATH = [join(cwd, 'node_modules/.bin'), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter)
    const { status, stdout, stderr } = spawnSync(tool, args, { cwd, env: { ...process.env, PATH }, encoding: 'utf8' })
    if (status !== 0) throw new Error(`${tool} failed in ${folder}:\n${stdout}${stderr}`)
    return stdout
  }

  /** The server and the web client. The published client is left out, since it is slow to build. */
  build() {
    mkdirSync(join(this.folder, 'packages/client/dist'))
    this.run('apps/web', 'vite', 'build')
    this.run('.', 'tsdown')
  }

  dispose() {
    rmSync(this.folder, { recursive: true })
  }
}
