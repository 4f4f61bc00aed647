import { randomUUID } from 'node:crypto'

const DATED = ['orders', 'bid', 'resolve', 'review', 'publish', 'rewind']
const STEP_OPENED_BY = { 'phase-opened': 'orders', 'reactions-opened': 'reactions', 'review-opened': 'review' }

/** A campaign on a running server, reached by plain HTTP, so that it may be any release's. */
export class Campaign {
  #open = { turn: 0, phase: '', step: '' }
  #seen = 0

  /** `links` has each seat's token. */
  constructor(origin, id, links) {
    Object.assign(this, { origin, id, links })
  }

  /** From the answer to a founding or a fork. */
  static founded(origin, { campaign, tokens: { regents, characters, ...others } }) {
    return new Campaign(origin, campaign, { ...others, ...regents, ...characters })
  }

  request(seat, path, { headers, ...init } = {}) {
    return fetch(`${this.origin}/api/campaigns/${this.id}${path}`, {
      ...init,
      headers: { authorization: `Bearer ${this.links[seat]}`, ...headers },
    })
  }

  /** Throws unless the server agrees. */
  async call(seat, path, method = 'GET', body = undefined) {
    const response = await this.request(seat, path, { method, body: JSON.stringify(body) })
    if (response.ok) return response.json()
    throw new Error(`${seat} was refused ${method} ${path} ${JSON.stringify(body) ?? ''}: ${await response.text()}`)
  }

  /** A command that needs a phase is for the open one, unless it names another. */
  async #enveloped(command) {
    const { turn, phase } = DATED.includes(command.type) && !(command.turn && command.phase) ? await this.open() : {}
    return { id: randomUUID(), turn, phase, ...command }
  }

  async send(seat, command) {
    return this.call(seat, '/commands', 'POST', await this.#enveloped(command))
  }

  /** Whether the command was accepted. A refusal is an answer, but a fault throws. */
  async attempt(seat, command) {
    const body = JSON.stringify(await this.#enveloped(command))
    const response = await this.request(seat, '/commands', { method: 'POST', body })
    const answer = await response.text()
    if (response.status >= 500) throw new Error(`The server failed at ${body}: ${answer}`)
    return response.ok
  }

  async fork(fields) {
    return Campaign.founded(this.origin, await this.call('referee', '/fork', 'POST', fields))
  }

  summary(seat) {
    return this.call(seat, '/summary')
  }

  async events(seat, after = 0, query = '') {
    const { events, more } = await this.call(seat, `/events?after=${after}${query}`)
    return more ? [...events, ...(await this.events(seat, events.at(-1).n, query))] : events
  }

  /** The turn, phase and step that wait for people. */
  async open() {
    for (const { n, type, turn, phase } of await this.events('spectator', this.#seen)) {
      if (type === 'phase-opened') Object.assign(this.#open, { turn, phase })
      this.#open.step = STEP_OPENED_BY[type] ?? this.#open.step
      this.#seen = n
    }
    return { ...this.#open }
  }

  /** Closes each step left in the open phase. `moves` has what to do first in any of them, by the step's name. */
  async finishPhase(moves = {}) {
    const first = await this.open()
    for (let open = first; open.turn === first.turn && open.phase === first.phase; open = await this.open()) {
      await moves[open.step]?.(open)
      await this.send('referee', { type: 'resolve', ...open })
    }
  }
}
