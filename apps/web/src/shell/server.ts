import { ApiError, ServerApi } from '@leyline/client'

export const server = new ServerApi()

const PAUSE_MS = 2000

export function explanationOf(error: unknown): string {
  return error instanceof ApiError ? error.message : 'The server cannot be reached. Try again in a moment.'
}

/** Asks until the server answers, saying so each time that it cannot be reached. A refusal is an answer, and is thrown. */
export async function withRetry<T>(ask: () => Promise<T>, onsilence: () => void): Promise<T> {
  for (;;) {
    try {
      return await ask()
    } catch (error) {
      if (error instanceof ApiError && error.status < 500) throw error
      onsilence()
      await new Promise((resume) => setTimeout(resume, PAUSE_MS))
    }
  }
}
