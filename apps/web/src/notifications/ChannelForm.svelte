<!-- @component One of a seat's channels, or the offer to add it. -->
<script lang="ts">
  import type { CampaignApi } from '@leyline/client'
  import type { Channel, ChannelKind, ChannelList } from '@leyline/protocol'
  import { counted } from '@leyline/rules/words'
  import { OCCASIONS } from '@leyline/turn'
  import { untrack } from 'svelte'
  import FieldFault from '../forms/FieldFault.svelte'
  import Section from '../shell/Section.svelte'
  import { explanationOf } from '../shell/server.ts'
  import { KINDS } from './kinds.ts'
  import Occasions from './Occasions.svelte'

  const { api, kind, found }: { api: CampaignApi; kind: ChannelKind; found: Channel | undefined } = $props()

  const { title, label, help } = $derived(KINDS[kind])
  const first = untrack(() => found)
  let channel = $state.raw(first)
  let address = $state(first?.address ?? '')
  let occasions = $state.raw(first?.occasions ?? [...OCCASIONS])
  let isOpen = $state(first !== undefined)
  let isBusy = $state(false)
  let outcome = $state('')
  let refusal = $state<string | null>(null)

  const isUnconfirmed = $derived(channel?.confirmed === false)

  async function ask(request: () => Promise<ChannelList>): Promise<boolean> {
    ;[isBusy, outcome, refusal] = [true, '', null]
    try {
      channel = (await request()).channels.find((held) => held.kind === kind)
    } catch (error) {
      refusal = explanationOf(error)
    }
    isBusy = false
    return refusal === null
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const before = channel?.address
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
    if (!(await ask(() => api.setChannel(kind, { address, occasions, timeZone })))) return
    // Saving a new e-mail address has sent it a mail already.
    const wasMailed = isUnconfirmed && channel?.address !== before
    if (event.submitter?.getAttribute('name') !== 'test' || wasMailed) outcome = 'Saved.'
    else if ((await ask(() => api.testChannel(kind))) && !channel?.error)
      outcome = isUnconfirmed ? 'The link was sent again.' : 'Saved, and the test was sent.'
  }

  /** An address is confirmed in another window. */
  async function lookAgain(): Promise<void> {
    if (!isUnconfirmed || isBusy) return
    const before = channel
    const list = await api.channels().catch(() => undefined)
    if (list && channel === before) channel = list.channels.find((held) => held.kind === kind)
  }

  async function remove(): Promise<void> {
    if (!channel || (await ask(() => api.removeChannel(kind)))) [isOpen, address, refusal] = [false, '', null]
  }
</script>

<svelte:window onfocus={lookAgain} />

<Section {title}>
  {#snippet aside()}
    {#if !isOpen}
      <button class="small" aria-label="Set up {title}" onclick={() => (isOpen = true)}>Set up</button>
    {:else if isUnconfirmed}
      <span class="badge warning">Not confirmed</span>
    {:else if channel}
      <span class={['badge', channel.halted ? 'error' : 'good']}>{channel.halted ? 'Stopped' : 'On'}</span>
    {/if}
  {/snippet}
  {#if isOpen}
    <form class="stack" onsubmit={submit} aria-busy={isBusy}>
      <label class="field">
        {label}
        <input
          type={kind === 'email' ? 'email' : 'url'}
          autocomplete={kind === 'email' ? 'email' : 'off'}
          required
          bind:value={address}
          {@attach (input) => void (untrack(() => channel) || input.focus())}
        />
      </label>
      <FieldFault fault={refusal} />
      <p class="fine">{help}</p>
      <Occasions bind:chosen={occasions} />
      {#if !refusal && channel?.error}
        <p class="notice warning" role="alert">
          The last attempt failed. {channel.error}
          {#if channel.halted}
            Nothing more is sent until a test gets through.
          {:else if channel.waiting > 0}
            {counted(channel.waiting, 'notice')} will be tried again.
          {/if}
        </p>
      {:else if isUnconfirmed}
        <p class="notice">A link was mailed to {channel?.address}. Notices wait until you open it and confirm.</p>
      {/if}
      <fieldset class="row" disabled={isBusy}>
        <button class="small">Save</button>
        <button class="small" name="test">{isUnconfirmed ? 'Send the link again' : 'Save and test'}</button>
        <button class="small quiet" type="button" onclick={remove}>{channel ? 'Remove' : 'Cancel'}</button>
      </fieldset>
      <p class="fine" role="status">{outcome}</p>
    </form>
  {/if}
</Section>

<style>
  form {
    gap: 0.45rem;
  }

  fieldset {
    padding: 0;
    border: 0;
  }
</style>
