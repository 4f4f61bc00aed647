import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Problem } from '@leyline/protocol'
import { Rejection } from '../errors.ts'
import type { Jobs } from './jobs.ts'

export interface JobRequest {
  readonly job: keyof Jobs
  readonly inputs: readonly unknown[]
}

export type Reply = { readonly result: unknown } | Problem

const LONGEST_MINUTES = 5

/** Does the slow work on worlds in a worker, so that a large one holds up no running campaign. */
export class JobRunner {
  readonly #script: URL
  readonly #queues = new Map<keyof Jobs, Promise<unknown>>()

  constructor(script: URL) {
    this.#script = script
  }

  /** Jobs of one kind take turns, which bounds the threads, and players' exports never delay the host's import. */
  run<Job extends keyof Jobs>(job: Job, ...inputs: Parameters<Jobs[Job]>): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const result = Promise.resolve(this.#queues.get(job)).then(() => this.#inWorker({ job, inputs }))
    this.#queues.set(
      job,
      Promise.allSettled([result]).then(() => undefined),
    )
    return result as Promise<Awaited<ReturnType<Jobs[Job]>>>
  }

  async #inWorker(request: JobRequest): Promise<unknown> {
    const worker = new Worker(this.#script, { workerData: request })
    const signal = AbortSignal.timeout(LONGEST_MINUTES * 60_000)
    try {
      const [reply] = (await once(worker, 'message', { signal })) as [Reply]
      if ('code' in reply) throw new Rejection(reply.code, reply.message)
      return reply.result
    } catch (error) {
      if (!signal.aborted) throw error
      throw new Rejection('too-large', `This world took more than the limit of ${LONGEST_MINUTES} minutes.`)
    } finally {
      await worker.terminate()
    }
  }
}
