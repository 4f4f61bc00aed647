import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { mergeParts, parseScenarioText } from '@leyline/scenario'

/** One scenario from files and inline parts, as a script lists them. */
export function scenarioFrom(parts, folder) {
  const read = (file) => parseScenarioText(readFileSync(resolve(folder, file), 'utf8'), file)
  return mergeParts([parts].flat().map((part) => (typeof part === 'string' ? read(part) : part)))
}
