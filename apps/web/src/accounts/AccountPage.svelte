<!-- @component Signing in, and for one who has, their account. -->
<script lang="ts">
  import type { AccountDetails, SignInWays } from '@leyline/protocol'
  import { keepHistoriesOf } from '../campaign/history-cache.ts'
  import { address } from '../shell/address.svelte.ts'
  import { publicPath } from '../shell/base.ts'
  import Loading from '../shell/Loading.svelte'
  import NarrowPage from '../shell/NarrowPage.svelte'
  import { server } from '../shell/server.ts'
  import AccountSettings from './AccountSettings.svelte'
  import MailedLink from './MailedLink.svelte'
  import { account, signIn } from './requests.ts'
  import SignInForm from './SignInForm.svelte'

  const DISCORD_FAULTS = new Map([
    ['access_denied', 'You did not let Discord say who you are.'],
    [
      'account_already_linked_to_different_user',
      'That user of Discord has another account here. Delete that one first.',
    ],
  ])

  const mailed = $derived(new URLSearchParams(address.url.hash.slice(1)))
  const [signInToken, confirmToken] = $derived([mailed.get('sign-in'), mailed.get('confirm')])
  const fault = $derived(address.param('error'))

  async function load(): Promise<{ ways: SignInWays; details: AccountDetails | undefined }> {
    const [ways, session] = await Promise.all([signIn.ways(), server.session()])
    void keepHistoriesOf(session.seats)
    return { ways, details: session.account && (await account.details()) }
  }

  /** It leaves no token in the history. */
  function moveOn(path = '/'): void {
    history.replaceState(null, '', publicPath(path))
    address.follow()
  }
</script>

{#if signInToken}
  <NarrowPage title="Sign in">
    <MailedLink action="Sign in on this device" use={() => signIn.withToken(signInToken).then(() => moveOn())} />
  </NarrowPage>
{:else if confirmToken}
  <NarrowPage title="Your address">
    <MailedLink
      action="Add it to my account"
      use={() => account.confirmAddress(confirmToken).then(() => moveOn('/account'))}
    />
  </NarrowPage>
{:else}
  <Loading {load} waiting="Your account" refused="Your account could not be opened">
    {#snippet children({ ways, details })}
      <NarrowPage title={details ? 'Your account' : 'Sign in'}>
        {#if fault}
          <p class="notice error" role="alert">
            {DISCORD_FAULTS.get(fault) ?? 'Discord did not sign you in. Try again.'}
          </p>
        {/if}
        {#if details}
          <AccountSettings {details} {ways} onleft={() => moveOn()} />
        {:else}
          <SignInForm {ways} onsignedin={() => moveOn()} />
        {/if}
      </NarrowPage>
    {/snippet}
  </Loading>
{/if}
