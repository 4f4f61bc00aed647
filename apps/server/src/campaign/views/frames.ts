/** An event's JSON, as it is stored. */
interface Serialised {
  readonly body: string
}

/** An event longer than this is encoded once, and is a fragment of each viewer's frame. */
const LONG = 100_000

/** Writes frames and pages, which are the same JSON. Each `n` is spliced into its event's text, which is never parsed again. */
export class Frames {
  readonly #encoded = new Map<Serialised, Buffer>()

  /** In fragments, for a viewer whose stream had `after` events before these. */
  of(after: number, events: readonly Serialised[], more = false): Buffer[] {
    const fragments: Buffer[] = []
    let [text, n] = ['{"events":[', after]
    for (const event of events) {
      text += `${n === after ? '' : ','}{"n":${++n},`
      if (event.body.length < LONG) text += event.body.slice(1)
      else {
        const encoded = this.#encoded.get(event) ?? Buffer.from(event.body).subarray(1)
        this.#encoded.set(event, encoded)
        fragments.push(Buffer.from(text), encoded)
        text = ''
      }
    }
    return [...fragments, Buffer.from(`${text}],"more":${more}}`)]
  }
}
