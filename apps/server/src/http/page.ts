import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { basePath } from './addresses.ts'

/** The web client's one page. It is built with addresses that start `./`, which here get the base path. */
export async function readPage(webRoot: string, publicUrl: URL | undefined): Promise<string> {
  const built = await readFile(join(webRoot, 'index.html'), 'utf8')
  return built.replaceAll('="./', `="${basePath(publicUrl)}/`)
}
