const MOST_SHOWN = 10

/** A scenario or an imported file that cannot be used. Each problem is a sentence that names its place. */
export class ScenarioError extends Error {
  override readonly name: string = 'ScenarioError'
  readonly problems: readonly string[]

  constructor(problems: string | readonly string[]) {
    const all = typeof problems === 'string' ? [problems] : problems
    const more = all.length > MOST_SHOWN ? [`…and ${all.length - MOST_SHOWN} more.`] : []
    super([...all.slice(0, MOST_SHOWN), ...more].join('\n'))
    this.problems = all
  }
}
