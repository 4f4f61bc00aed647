import { setTimeout } from 'node:timers/promises'

/** Does one step of a long job, and then rests for as long, so that other work never queues behind two steps. */
export async function paced<T>(step: () => T | Promise<T>): Promise<T> {
  const began = performance.now()
  const result = await step()
  await setTimeout(performance.now() - began)
  return result
}
