import { parentPort, workerData } from 'node:worker_threads'
import { wordFaultsPlainly } from '@leyline/rules/words'
import { ScenarioError } from '@leyline/scenario'
import { Rejection } from '../errors.ts'
import { JOBS } from './jobs.ts'
import type { JobRequest, Reply } from './job-runner.ts'

/** An error loses its class between threads, so a refusal crosses as a value. */
async function reply({ job, inputs }: JobRequest): Promise<Reply> {
  try {
    return { result: await Reflect.apply(JOBS[job], undefined, inputs) }
  } catch (error) {
    if (error instanceof ScenarioError) return { code: 'bad-scenario', message: error.message }
    if (error instanceof Rejection) return { code: error.code, message: error.message }
    throw error
  }
}

wordFaultsPlainly()
parentPort?.postMessage(await reply(workerData as JobRequest))
