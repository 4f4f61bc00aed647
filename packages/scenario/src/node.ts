import { readFileSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { loadAll } from 'js-yaml'
import { causeOf, ScenarioError } from './error.ts'
import { parseScenarioText } from './format/text.ts'
import { checkSize } from './limits.ts'
import { playScript, type ScriptResult } from './script/play.ts'

export { setDice } from './script/dice.ts'
export type { ScriptResult } from './script/play.ts'
export { InMemoryCampaign } from './script/in-memory-campaign.ts'

function reading<T>(path: string, parse: (text: string) => T): T {
  try {
    checkSize(path, statSync(path).size)
    return parse(readFileSync(path, 'utf8'))
  } catch (error) {
    throw error instanceof ScenarioError
      ? error
      : new ScenarioError(`${path} cannot be read: ${causeOf(error).split('\n')[0]}`)
  }
}

/** Plays every script in a file of YAML or JSON. */
export function playScriptFile(path: string): ScriptResult[] {
  const scripts = reading(path, (text) => loadAll(text)).filter((script) => script !== null && script !== undefined)
  if (scripts.length === 0) throw new ScenarioError(`${path} holds no script.`)
  return scripts.map((script, index) =>
    playScript(script, `${path}, script ${index + 1}`, (file) =>
      reading(resolve(dirname(path), file), (text) => parseScenarioText(text, file)),
    ),
  )
}
