<!-- @component One thread: a form to add to it, and its letters. Showing it marks them read. -->
<script lang="ts">
  import { LONGEST_TEXT, SPECTATOR } from '@leyline/rules/kernel'
  import { untrack } from 'svelte'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { Request } from '../campaign/request.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { TEXT } from '../storage/contents.ts'
  import Messages from './Messages.svelte'
  import Prose from './Prose.svelte'
  import { keyOf, readersOf, titleOf, type Thread } from './threads.ts'
  import { bookmarkIn } from './unread.ts'

  const { campaign, thread }: { campaign: Campaign; thread: Thread } = $props()

  const { recipients, letters } = $derived(thread)
  const request = new Request()
  const text = $derived(campaign.stored(`letter/${keyOf(recipients)}`, TEXT, ''))
  const bookmark = $derived(bookmarkIn(campaign, recipients))
  const readBefore = untrack(() => bookmark.value)
  let previewing = $state(false)

  $effect(() => {
    const last = letters.at(-1)?.n ?? 0
    if (last > bookmark.value) bookmark.value = last
  })

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const [draft, written] = [text, text.value]
    const to = recipients === 'all' ? recipients : readersOf(recipients, campaign.viewer)
    const accepted = await request.send(campaign, { type: 'say', to, text: written })
    if (accepted && draft.value === written) draft.value = ''
  }
</script>

<Section title={titleOf(recipients, campaign.viewer, campaign.nameOf)}>
  {#if campaign.canAct && campaign.viewer !== SPECTATOR}
    <form class="stack" onsubmit={send}>
      <label class="field">
        Your words<textarea rows="3" maxlength={LONGEST_TEXT} bind:value={text.value}></textarea>
      </label>
      {#if previewing && text.value}<div class="card"><Prose text={text.value} /></div>{/if}
      {#if request.refusal}<p class="notice error" role="alert">{request.refusal}</p>{/if}
      <div class="row">
        <button class="primary" disabled={request.pending || text.value.trim() === ''}>
          {request.pending ? 'Sending…' : recipients === 'all' ? 'Proclaim' : 'Send in private'}
        </button>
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
