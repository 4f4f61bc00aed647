import { wrap, type Remote } from 'comlink'
import type { WorldWorker } from './worker.ts'
import workerUrl from './worker.ts?chunk'

let running: { worker: Remote<WorldWorker>; lost: Promise<never> } | undefined

function start(): NonNullable<typeof running> {
  const thread = new Worker(workerUrl, { type: 'module' })
  const lost = new Promise<never>((_, reject) => {
    thread.addEventListener('error', () => {
      running = undefined
      thread.terminate()
      reject(new Error('The worker could not be loaded'))
    })
  })
  return { worker: wrap<WorldWorker>(thread), lost }
}

/** Gives the worker a job. It is fetched and started on the first. */
export function inWorker<T>(job: (worker: Remote<WorldWorker>) => Promise<T>): Promise<T> {
  running ??= start()
  return Promise.race([job(running.worker), running.lost])
}
