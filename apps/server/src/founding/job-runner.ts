import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { LIMITS, sizeInWords, type Problem } from '@leyline/protocol'
import { counted } from '@leyline/rules/words'
import { Rejection } from '../errors.ts'
import { Lanes } from '../lanes.ts'
import type { Jobs } from './jobs.ts'

export interface JobRequest {
  readonly job: keyof Jobs
  readonly inputs: readonly unknown[]
}

export type Reply = { readonly result: unknown } | Problem

type Result<Job extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Job]>>>

/** What one job may use. With no `bytes`, it has as much memory as Node gives a thread. */
interface Allowance {
  readonly minutes: number
  readonly bytes?: number
}

const FOR_THE_HOST: Allowance = { minutes: 5 }
const CAMPAIGNS_AT_ONCE = 3

/** Does the slow work on worlds in a worker, so that a large one holds up no running campaign. */
export class JobRunner {
  readonly #script: URL
  readonly #forSeats: Allowance
  readonly #byKind = new Lanes()
  readonly #byCampaign = new Lanes(CAMPAIGNS_AT_ONCE)

  constructor(script: URL, forSeats: Allowance = LIMITS.seatJob) {
    this.#script = script
    this.#forSeats = forSeats
  }

  /** For the host. Jobs of one kind take turns, which bounds the threads. */
  run<Job extends keyof Jobs>(job: Job, ...inputs: Parameters<Jobs[Job]>): Result<Job> {
    return this.#byKind.run(job, () => this.#inWorker({ job, inputs }, FOR_THE_HOST)) as Result<Job>
  }

  /** For a seat. Its campaign has one thread at most, so it delays neither the host nor another campaign. */
  runFor<Job extends keyof Jobs>(campaign: string, job: Job, ...inputs: Parameters<Jobs[Job]>): Result<Job> {
    return this.#byCampaign.run(campaign, () => this.#inWorker({ job, inputs }, this.#forSeats)) as Result<Job>
  }

  async #inWorker(request: JobRequest, { minutes, bytes }: Allowance): Promise<unknown> {
    const resourceLimits = bytes === undefined ? {} : { maxOldGenerationSizeMb: bytes / 2 ** 20 }
    const worker = new Worker(this.#script, { workerData: request, resourceLimits })
    const signal = AbortSignal.timeout(minutes * 60_000)
    try {
      const [reply] = (await once(worker, 'message', { signal })) as [Reply]
      if ('code' in reply) throw new Rejection(reply.code, reply.message)
      return reply.result
    } catch (error) {
      if (signal.aborted)
        throw new Rejection('too-large', `This world took more than the limit of ${counted(minutes, 'minute')}.`)
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error
      const limit = bytes === undefined ? 'the server has' : `the limit of ${sizeInWords(bytes)}`
      throw new Rejection('too-large', `This world needs more memory than ${limit}.`)
    } finally {
      await worker.terminate()
    }
  }
}
