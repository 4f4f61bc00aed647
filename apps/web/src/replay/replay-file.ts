import type { Manifest, ManifestChunk } from 'vite'
import { publicPath } from '../shell/base.ts'
import { RECORDING, type Recording } from './recording.ts'

const ENTRY = 'src/replay/main.ts'
/** The file may use what is in it, and reach nothing else. */
const POLICY =
  "default-src 'none'; script-src data: 'unsafe-inline'; style-src data: 'unsafe-inline'; img-src data:; font-src data:"

export async function fetched(path: string): Promise<Response> {
  const response = await fetch(path)
  if (!response.ok) throw new Error(`${path} could not be fetched`)
  return response
}

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(new Error('A file could not be read'))
    reader.readAsDataURL(blob)
  })
}

/** A chunk of the build, after all that it imports. */
function chunksOf(manifest: Manifest, key: string, found = new Set<ManifestChunk>()): Set<ManifestChunk> {
  const chunk = manifest[key]
  if (!chunk || found.has(chunk)) return found
  found.add(chunk)
  for (const imported of chunk.imports ?? []) chunksOf(manifest, imported, found)
  found.delete(chunk)
  return found.add(chunk)
}

/** A text file of the build as a data URL, with its references to other files replaced. */
async function embedded(
  file: string,
  type: string,
  references: readonly (readonly [string, string])[],
): Promise<string> {
  const text = await (await fetched(publicPath(`/${file}`))).text()
  const relinked = references.reduce((sofar, [from, to]) => sofar.replaceAll(from, to), text)
  return dataUrlOf(new Blob([relinked], { type: `${type};charset=utf-8` }))
}

/** JSON that cannot end the script element that holds it. */
function inert(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c')
}

/** One HTML page that holds a recording, and the parts of this very client that show it. */
export async function replayFile(title: string, recording: Recording): Promise<string> {
  const manifest = (await (await fetched(publicPath('/manifest.json'))).json()) as Manifest
  const chunks = [...chunksOf(manifest, ENTRY)]
  const fonts = await Promise.all(
    chunks
      .flatMap(({ assets = [] }) => assets)
      .map(
        async (file) =>
          [
            file.replace('assets/', './'),
            await dataUrlOf(await (await fetched(publicPath(`/${file}`))).blob()),
          ] as const,
      ),
  )
  const sheets = await Promise.all(
    chunks.flatMap(({ css = [] }) => css).map((file) => embedded(file, 'text/css', fonts)),
  )
  // A module in a data URL has no neighbours, so each is imported by a name that the import map knows.
  const names = chunks.map(({ file }) => [file.replace('assets/', './'), file] as const)
  const scripts = await Promise.all(chunks.map(({ file }) => embedded(file, 'text/javascript', names)))
  const imports = Object.fromEntries(chunks.map(({ file }, index) => [file, scripts[index]]))

  const page = document.implementation.createHTMLDocument(title)
  const add = (tag: string, attributes: Record<string, string>, text = ''): HTMLElement => {
    const element = page.head.appendChild(page.createElement(tag))
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
    element.textContent = text
    return element
  }
  page.documentElement.lang = document.documentElement.lang
  page.head.prepend(add('meta', { charset: 'utf-8' }))
  add('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY })
  add('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' })
  for (const href of sheets) add('link', { rel: 'stylesheet', href })
  add('script', { type: 'application/json', id: RECORDING }, inert(recording))
  add('script', { type: 'importmap' }, inert({ imports }))
  add('script', { type: 'module' }, `import ${inert(chunks.at(-1)?.file)}`)
  return `<!doctype html>${page.documentElement.outerHTML}`
}
