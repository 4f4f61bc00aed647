import { ApiError, json, request, ServerApi, urlOf, type Query } from '@leyline/client'
import { publicAddress } from './base.ts'

export const server = new ServerApi({ origin: publicAddress() })

/** Calls a route that only the web client has a use for. It throws as `server`'s methods do. */
export function ask<T>(method: string, path: string, query?: Query, body?: object): Promise<T> {
  const access = { origin: publicAddress() }
  return request(access, method, urlOf(access, path, query), body && json(body))
}

const PAUSE_MS = 2000

/** Errors whose message is written for people. They go by name, since one that crosses from a worker loses its class. */
const WORDED = ['ApiError', 'ScenarioError', 'PasskeyError']
const OF_FILES = ['NotReadableError', 'NotFoundError']

/** The sentence to show for anything thrown. A browser's own words, such as "Failed to fetch", never are. */
export function explanationOf(error: unknown): string {
  if (error instanceof Error && WORDED.includes(error.name)) return error.message
  if (error instanceof Error && OF_FILES.includes(error.name)) return 'The file cannot be read. Choose it again.'
  return 'The server cannot be reached. Try again in a moment.'
}

/** For a request that must act once, however often it is sent. */
export function newRequestKey(): string {
  return crypto.getRandomValues(new Uint32Array(6)).join('-')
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
