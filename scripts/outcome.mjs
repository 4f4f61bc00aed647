// Reads the reports of the tools that `npm test` runs, and words its last lines.
import { relative } from 'node:path'

/** @typedef {{ passed?: number, failures?: string[] }} Results */
/** @typedef {{ name: string, ok: boolean } & Results} Stage */
/** @typedef {{ name: string, status: string, assertionResults: { fullName: string, status: string }[] }} VitestFile */
/** @typedef {{ title: string, specs: { title: string, ok: boolean }[], suites?: PlaywrightSuite[] }} PlaywrightSuite */

/** A file that fails with no failing test, as when it cannot be loaded, is named alone.
 * @type {(report: { numPassedTests?: number, testResults?: VitestFile[] }) => Results} */
export function readVitest({ numPassedTests, testResults = [] }) {
  const failures = testResults.flatMap(({ name, status, assertionResults }) => {
    const file = relative('.', name)
    const tests = assertionResults.filter((test) => test.status === 'failed')
    if (tests.length === 0) return status === 'failed' ? [file] : []
    return tests.map(({ fullName }) => `${file} › ${fullName}`)
  })
  return { passed: numPassedTests, failures }
}

/** @type {(suite: PlaywrightSuite) => string[]} */
function failuresIn({ title, specs, suites = [] }) {
  const own = specs.filter(({ ok }) => !ok).map((spec) => spec.title)
  return [...own, ...suites.flatMap(failuresIn)].map((name) => `${title} › ${name}`)
}

/** @type {(report: { stats?: { expected: number }, suites?: PlaywrightSuite[] }) => Results} */
export function readPlaywright({ stats, suites = [] }) {
  return { passed: stats?.expected, failures: suites.flatMap(failuresIn) }
}

/** @type {(summary: { tasks: { taskId: string, execution?: { exitCode: number | null } }[] }) => string[]} */
export function readTurbo({ tasks }) {
  return tasks.filter(({ execution }) => execution?.exitCode).map(({ taskId }) => taskId.replace('//#', ''))
}

/** A line for each failure, and then the count. A stage that fails and names nothing counts as one failure.
 * @type {(stages: Stage[]) => string} */
export function conclusionOf(stages) {
  const passed = stages.reduce((sum, stage) => sum + (stage.passed ?? 0), 0)
  const lines = stages
    .filter(({ ok }) => !ok)
    .flatMap(({ name, failures = [] }) => (failures.length > 0 ? failures.map((what) => `${name}: ${what}`) : [name]))
    .map((line) => `FAILED ${line.replace(/\s+/g, ' ')}`)
  return [...lines, `${passed} passed, ${lines.length} failed`].join('\n')
}
