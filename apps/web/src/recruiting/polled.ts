import { createSubscriber } from 'svelte/reactivity'
import { explanationOf } from '../shell/server.ts'

const REFRESH_MS = 15_000

/** Something on the server that no event tells of. It is asked for now and then, for as long as anything shows it. */
export class Polled<T> {
  #value: T | undefined
  #fault: string | null = null
  #update: (() => void) | undefined
  /** Counts requests and changes, so that a slow answer never replaces a later one. */
  #age = 0
  readonly #ask: () => Promise<T>
  readonly #subscribe = createSubscriber((update) => {
    this.#update = update
    const refresh = (): void => void (document.hidden || this.refresh())
    const timer = setInterval(refresh, REFRESH_MS)
    addEventListener('focus', refresh)
    void this.refresh()
    return () => {
      clearInterval(timer)
      removeEventListener('focus', refresh)
    }
  })

  constructor(ask: () => Promise<T>) {
    this.#ask = ask
  }

  get value(): T | undefined {
    this.#subscribe()
    return this.#value
  }

  set value(value: T) {
    this.#age++
    this.#value = value
    this.#fault = null
    this.#update?.()
  }

  /** Why the latest request failed. */
  get fault(): string | null {
    this.#subscribe()
    return this.#fault
  }

  async refresh(): Promise<void> {
    const age = ++this.#age
    try {
      const value = await this.#ask()
      if (age === this.#age) this.value = value
    } catch (error) {
      if (age !== this.#age) return
      this.#fault = explanationOf(error)
      this.#update?.()
    }
  }
}
