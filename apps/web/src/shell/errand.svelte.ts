import { explanationOf } from './server.ts'

/** What a button has asked of the server: whether it is under way, and why it failed. One runs at a time. */
export class Errand {
  pending = $state(false)
  fault = $state<string | null>(null)

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.pending) return
    this.pending = true
    this.fault = null
    try {
      await work()
    } catch (error) {
      this.fault = explanationOf(error)
    } finally {
      this.pending = false
    }
  }

  /** The same, as a form's `onsubmit`. */
  submits(work: () => Promise<unknown>): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault()
      void this.run(work)
    }
  }
}
