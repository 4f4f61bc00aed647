<script lang="ts">
  import type { SignInWays } from '@leyline/protocol'
  import { publicPath } from '../shell/base.ts'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import LineForm from './LineForm.svelte'
  import { makePasskey, signInWithPasskey } from './passkeys.ts'
  import { signIn } from './requests.ts'
  import WithPasskeys from './WithPasskeys.svelte'

  const { ways, onsignedin }: { ways: SignInWays; onsignedin: () => void } = $props()

  const errand = new Errand()

  async function mailLink(email: string): Promise<string> {
    await signIn.mailLink(email)
    return `A link is on its way to ${email}. Open it on the device where you want to be signed in.`
  }
</script>

<p>
  An account gathers your seats, and opens them on any device. You do not need one: a link is enough, and
  <a href={publicPath('/pair')}>a code</a> takes its seat to a second device.
</p>

{#if ways.available}
  {#if errand.fault}<p class="notice error" role="alert">{errand.fault}</p>{/if}
  <Section title="With a passkey">
    <WithPasskeys>
      <div>
        <button
          class="primary"
          disabled={errand.pending}
          onclick={() => errand.run(() => signInWithPasskey().then(onsignedin))}
        >
          Sign in with a passkey
        </button>
      </div>
      <p class="fine">New here? A name is all that an account needs.</p>
      <LineForm
        label="Your name"
        action="Make an account"
        maxlength={100}
        autocomplete="nickname"
        send={(name) => makePasskey(name).then(onsignedin)}
      />
    </WithPasskeys>
  </Section>
  {#if ways.email}
    <Section title="By e-mail">
      <LineForm label="E-mail address" action="Send me a link" type="email" autocomplete="email" send={mailLink} />
    </Section>
  {/if}
  {#if ways.discord}
    <Section title="With Discord">
      <div>
        <button disabled={errand.pending} onclick={() => errand.run(signIn.leaveForDiscord)}>
          Sign in with Discord
        </button>
      </div>
    </Section>
  {/if}
{:else}
  <p class="notice">This server has no accounts until its host tells it its address, with <code>--public-url</code>.</p>
{/if}
