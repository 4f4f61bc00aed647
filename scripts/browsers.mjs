import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** @type {(...names: string[]) => string | undefined} */
function firstOnPath(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? []
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The browser named by CHROMIUM, or else the first on the PATH. @returns {string | undefined} */
export function findChromium() {
  return process.env.CHROMIUM ?? firstOnPath('chromium', 'chromium-browser', 'google-chrome')
}

/** The browser named by FIREFOX, or else the first on the PATH. @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX ?? firstOnPath('firefox-esr', 'firefox')
}
