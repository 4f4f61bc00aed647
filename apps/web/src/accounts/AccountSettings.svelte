<!-- @component An account's name, its ways to sign in and its sessions. -->
<script lang="ts">
  import type { AccountDetails, SignInWays } from '@leyline/protocol'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import LineForm from './LineForm.svelte'
  import { makePasskey } from './passkeys.ts'
  import { account, signIn } from './requests.ts'
  import WithPasskeys from './WithPasskeys.svelte'

  const { details, ways, onleft }: { details: AccountDetails; ways: SignInWays; onleft: () => void } = $props()

  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })
  const errand = new Errand()
  let me = $derived(details)

  function change(work: () => Promise<void>): void {
    void errand.run(async () => {
      await work()
      me = await account.details()
    })
  }

  function leave(work: () => Promise<void>): void {
    void errand.run(() => work().then(onleft))
  }

  async function mailConfirmation(email: string): Promise<string> {
    await account.mailConfirmation(email)
    return `Open the link that is on its way to ${email}. None comes if another account has that address.`
  }

  function erase(): void {
    if (confirm('Delete your account for good? This cannot be undone.')) leave(account.erase)
  }
</script>

{#if errand.fault}<p class="notice error" role="alert" {@attach (fault) => fault.scrollIntoView({ block: 'nearest' })}>
    {errand.fault}
  </p>{/if}

<div class="stack">
  <LineForm
    label="Your name"
    action="Rename"
    value={me.name}
    maxlength={100}
    send={(name) => account.rename(name).then(() => 'Saved.')}
  />
  <p class="fine">
    {#if me.quota > 0}
      You have founded {me.founded.length} of the {me.quota} that the host allows you.
    {:else}
      To found campaigns of your own, ask the host. Your account’s id is <code>{me.id.slice(0, 8)}</code>.
    {/if}
  </p>
</div>

<Section title="Signed in on">
  <ul class="plain ruled">
    {#each me.sessions as { id, label, usedAt, current } (id)}
      <li class="spread">
        <span>
          {label}
          {#if current}<span class="badge">This one</span>{:else}<span class="fine">
              used {day.format(new Date(usedAt))}
            </span>{/if}
        </span>
        {#if current}
          <button class="small" onclick={() => leave(() => account.endSession(id))}>Sign out</button>
        {:else}
          <button
            class="small"
            aria-label="End the session of {label}"
            onclick={() => change(() => account.endSession(id))}
          >
            End
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</Section>

<Section title="Passkeys">
  <ul class="plain ruled">
    {#each me.passkeys as { id, label, createdAt } (id)}
      <li class="spread">
        <span>{label} <span class="fine">made {day.format(new Date(createdAt))}</span></span>
        <button
          class="small quiet"
          aria-label="Remove the passkey of {label}"
          onclick={() => change(() => account.removePasskey(id))}
        >
          Remove
        </button>
      </li>
    {/each}
  </ul>
  <WithPasskeys><div><button onclick={() => change(makePasskey)}>Add a passkey</button></div></WithPasskeys>
</Section>

{#if ways.email}
  <Section title="E-mail">
    <LineForm
      label="E-mail address"
      action={me.email ? 'Change' : 'Add'}
      type="email"
      value={me.email ?? ''}
      send={mailConfirmation}
    />
  </Section>
{/if}

{#if ways.discord || me.discord}
  <Section title="Discord">
    {#if me.discord}
      <p class="spread">
        Connected.
        <button class="small quiet" onclick={() => change(account.removeDiscord)}>Disconnect</button>
      </p>
    {:else}
      <div><button onclick={() => errand.run(signIn.leaveForDiscord)}>Connect Discord</button></div>
    {/if}
  </Section>
{/if}

<Section title="Leaving">
  <p class="fine">
    Deleting erases your name, address, passkeys and sessions. Your seats stay in this browser and their links still
    work. What you wrote in a campaign stays there.
  </p>
  <div><button class="danger" onclick={erase}>Delete my account</button></div>
</Section>
