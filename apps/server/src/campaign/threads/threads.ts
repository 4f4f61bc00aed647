import { Worker } from 'node:worker_threads'
import { revive, type ThreadMessage, type ThreadSettings, type WriterCall } from './thread-messages.ts'

/** Each has a heap of its own. Beyond this many, large campaigns share them. */
const MOST_THREADS = 4

type Answered = Extract<ThreadMessage, { of: 'answer' }>
export type WriterNews = Extract<ThreadMessage, { writer: number }>

/** One writer's line to its thread. */
export interface WriterLine {
  /** Rejects if the call throws or the thread dies. The next call then finds another thread. */
  call(call: Pick<WriterCall, 'record' | 'method' | 'inputs'>): Promise<Answered>
  hangUp(): void
}

class Thread {
  readonly listeners = new Map<number, (news: WriterNews) => void>()
  readonly ended: Promise<unknown>
  readonly #worker: Worker
  readonly #asked = new Map<number, { resolve(answer: Answered): void; reject(error: unknown): void }>()
  #calls = 0

  constructor(script: URL, settings: ThreadSettings) {
    let cause: unknown = new Error('The thread of a large campaign has ended')
    this.#worker = new Worker(script, { workerData: settings })
    this.#worker
      .on('error', (error) => (cause = error))
      .on('message', (message: ThreadMessage) => this.#receive(message))
    this.ended = new Promise((resolve) => this.#worker.on('exit', resolve)).then(() => {
      for (const { reject } of this.#asked.values()) reject(cause)
    })
  }

  get isAlive(): boolean {
    return this.#worker.threadId !== -1
  }

  call(call: Omit<WriterCall, 'id'>): Promise<Answered> {
    return new Promise((resolve, reject) => {
      const id = ++this.#calls
      this.#worker.postMessage({ ...call, id })
      this.#asked.set(id, { resolve, reject })
    })
  }

  stop(): void {
    this.#worker.postMessage('stop')
  }

  #receive(message: ThreadMessage): void {
    if ('writer' in message) return this.listeners.get(message.writer)?.(message)
    const asked = this.#asked.get(message.id)
    this.#asked.delete(message.id)
    if (message.of === 'answer') asked?.resolve(message)
    else asked?.reject(revive(message.error))
  }
}

/** The threads in which large campaigns are decided and stored. One starts when it is needed, and ends when it is not. */
export class WriterThreads {
  readonly #script: URL
  readonly #settings: ThreadSettings
  readonly #now: () => number
  readonly #running = new Set<Thread>()
  #writers = 0
  #closed = false

  constructor(script: URL, settings: ThreadSettings, now: () => number) {
    this.#script = script
    this.#settings = settings
    this.#now = now
  }

  connect(listen: (news: WriterNews) => void): WriterLine {
    const writer = ++this.#writers
    let thread: Thread | undefined
    return {
      call: async (call) => {
        if (this.#closed) throw new Error('The server has stopped')
        if (!thread?.isAlive) thread = this.#leastBusy()
        thread.listeners.set(writer, listen)
        return thread.call({ ...call, writer, skew: this.#now() - Date.now() })
      },
      hangUp() {
        thread?.listeners.delete(writer)
        if (thread?.listeners.size === 0) thread.stop()
      },
    }
  }

  async close(): Promise<void> {
    this.#closed = true
    for (const thread of this.#running) thread.stop()
    await Promise.all([...this.#running].map(({ ended }) => ended))
  }

  #leastBusy(): Thread {
    const used = [...this.#running].filter(({ isAlive, listeners }) => isAlive && listeners.size > 0)
    if (used.length >= MOST_THREADS) return used.reduce((a, b) => (b.listeners.size < a.listeners.size ? b : a))
    const thread = new Thread(this.#script, this.#settings)
    this.#running.add(thread)
    void thread.ended.then(() => this.#running.delete(thread))
    return thread
  }
}
