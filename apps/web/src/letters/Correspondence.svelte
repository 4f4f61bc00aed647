<!-- @component One thread: a form to add to it, and its letters. Showing it marks them read. -->
<script lang="ts">
  import { LONGEST_TEXT, REFEREE, SPECTATOR } from '@leyline/rules/kernel'
  import { listed } from '@leyline/rules/words'
  import { untrack } from 'svelte'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { Request } from '../campaign/request.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { draftIn, refereeTooIn } from './drafts.ts'
  import Messages from './Messages.svelte'
  import Prose from './Prose.svelte'
  import { readersOf, type Thread } from './threads.ts'
  import { bookmarkIn } from './unread.ts'

  const { campaign, thread }: { campaign: Campaign; thread: Thread } = $props()

  const { recipients, letters } = $derived(thread)
  const request = new Request()
  const text = $derived(draftIn(campaign, recipients))
  const refereeToo = $derived(refereeTooIn(campaign, thread))
  /** Whether the letter is for other regents, so that the referee is a further reader to address. */
  const mayAddReferee = $derived(
    recipients !== 'all' &&
      recipients.length > 1 &&
      campaign.viewer !== REFEREE &&
      campaign.state.options.referee !== 'none',
  )
  const to = $derived(
    recipients === 'all' ? recipients : readersOf(recipients, campaign.viewer, mayAddReferee && refereeToo.value),
  )
  const bookmark = $derived(bookmarkIn(campaign, recipients))
  const readBefore = untrack(() => bookmark.value)
  let previewing = $state(false)

  $effect(() => {
    const last = letters.at(-1)?.n ?? 0
    // A mark past the end is from a history that a restore has taken away.
    if (last > bookmark.value || bookmark.value > campaign.history.length) bookmark.value = last
  })

  function send(event: SubmitEvent): void {
    event.preventDefault()
    void request.send(campaign, { type: 'say', to, text: text.value }, text)
  }
</script>

<Section title={to === 'all' ? 'Proclamations' : listed(to.map(campaign.nameOf))}>
  {#if campaign.canPlay && campaign.viewer !== SPECTATOR}
    <form class="stack" onsubmit={send}>
      <label class="field">
        Your words<textarea rows="3" maxlength={LONGEST_TEXT} bind:value={text.value}></textarea>
      </label>
      {#if previewing && text.value}<div class="card"><Prose text={text.value} /></div>{/if}
      {#if request.refusal}<p class="notice error" role="alert">{request.refusal}</p>{/if}
      <div class="row">
        <button class="primary" disabled={text.value.trim() === ''}>
          {recipients === 'all' ? 'Proclaim' : 'Send in private'}
        </button>
        {#if mayAddReferee}
          <label class="fine"><input type="checkbox" bind:checked={refereeToo.value} /> To the referee too</label>
        {/if}
        <label class="fine"><input type="checkbox" bind:checked={previewing} /> Preview Markdown</label>
      </div>
      <p class="fine">
        {recipients === 'all'
          ? 'Everyone reads this, spectators too.'
          : 'Only those named above, and the referee, can read this.'}
      </p>
    </form>
  {/if}
  <Messages {campaign} {letters} read={readBefore} most={20} />
</Section>

<style>
  form {
    gap: 0.4rem;
  }
</style>
