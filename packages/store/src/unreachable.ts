import { isBusy } from './sqlite-file.ts'

/** PostgreSQL's own codes for a connection that is lost or refused, and the network's. */
const UNREACHABLE_CODES =
  /^(08...|57P0.|53300|25P03|ECONN[A-Z]+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/
/** The driver gives these no code. */
const UNREACHABLE_MESSAGES = /^(Connection terminated|Client has encountered a connection error|timeout exceeded when)/

/** Whether the database is out of reach, or busy, for now. A commit that fails so may have been stored all the same. */
export function isUnreachable(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  const { code = '', syscall, message } = error as NodeJS.ErrnoException
  return isBusy(error) || syscall === 'connect' || UNREACHABLE_CODES.test(code) || UNREACHABLE_MESSAGES.test(message)
}
