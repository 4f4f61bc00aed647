import type { MailMessage } from '../notices/mailer.ts'

export const MAILED_LINK_MINUTES = 15

// A token follows `#`, and the page asks before it uses it. So a program that scans mail cannot use it up.

export function signInMail(to: string, page: string, token: string): MailMessage {
  return {
    to,
    subject: 'Sign in to Leyline',
    text: `Open this link to sign in:\n\n${page}#sign-in=${token}\n\n${ending('nobody is signed in')}`,
  }
}

export function confirmationMail(to: string, page: string, token: string): MailMessage {
  return {
    to,
    subject: 'Confirm your address for Leyline',
    text: `Open this link in a browser where you are signed in, to add this address to your account:\n\n${page}#confirm=${token}\n\n${ending('the address is not added')}`,
  }
}

function ending(otherwise: string): string {
  return `It works once, within ${MAILED_LINK_MINUTES} minutes. If you did not ask for it, ignore it, and ${otherwise}.\n`
}
