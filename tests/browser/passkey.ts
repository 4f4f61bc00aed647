import { expect, type Page } from '@playwright/test'

/** Passkeys need an address with a name. */
export function named(address: string): string {
  return address.replace('127.0.0.1', 'localhost')
}

/** Gives a page an authenticator that agrees to everything, with any passkeys of another. Returns the way to read its own. */
export async function addAuthenticator(page: Page, passkeys = []) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('WebAuthn.enable')
  const { authenticatorId } = await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  })
  for (const credential of passkeys) await devtools.send('WebAuthn.addCredential', { authenticatorId, credential })
  return async () => (await devtools.send('WebAuthn.getCredentials', { authenticatorId })).credentials
}

/** Makes an account with a passkey, and ends on the home page at `named(origin)`. Returns the way to read the passkey. */
export async function signUp(page: Page, origin: string, name: string) {
  const passkeys = await addAuthenticator(page)
  await page.goto(`${named(origin)}/account`)
  await page.getByLabel('Your name').fill(name)
  await page.getByRole('button', { name: 'Make an account' }).click()
  await expect(page.getByRole('link', { name: `Signed in as ${name}` })).toBeVisible()
  return passkeys
}
