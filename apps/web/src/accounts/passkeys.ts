import {
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/browser'
import { ask } from '../shell/server.ts'

/** The browser gave no passkey. Its message is written for people. */
class PasskeyError extends Error {
  override readonly name = 'PasskeyError'
}

function declined(cause: Error): never {
  const isRepeat = cause.name === 'InvalidStateError'
  throw new PasskeyError(isRepeat ? 'This device has a passkey for your account already.' : 'No passkey was given.', {
    cause,
  })
}

export async function signInWithPasskey(): Promise<void> {
  const optionsJSON = await ask<PublicKeyCredentialRequestOptionsJSON>('POST', '/api/sign-in/passkey/options')
  await ask(
    'POST',
    '/api/sign-in/passkey',
    {},
    { credential: await startAuthentication({ optionsJSON }).catch(declined) },
  )
}

/** For the account that is signed in, or else for a new one of this name. */
export async function makePasskey(name?: string): Promise<void> {
  const optionsJSON = await ask<PublicKeyCredentialCreationOptionsJSON>(
    'POST',
    '/api/account/passkeys/options',
    {},
    { name },
  )
  await ask(
    'POST',
    '/api/account/passkeys',
    {},
    { credential: await startRegistration({ optionsJSON }).catch(declined) },
  )
}
