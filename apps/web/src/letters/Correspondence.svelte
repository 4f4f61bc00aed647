<!-- @component One thread: a form to add to it, and its letters. Showing it marks them read. -->
<script lang="ts">
  import { LONGEST_SUBJECT, LONGEST_TEXT, REFEREE, SPECTATOR } from '@leyline/rules/kernel'
  import { listed } from '@leyline/rules/words'
  import { untrack } from 'svelte'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { Request } from '../campaign/request.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { draftIn, refereeTooIn, subjectIn } from './drafts.ts'
  import Messages from './Messages.svelte'
  import Prose from './Prose.svelte'
  import { isCommon, readersOf, subjectsOf, titleOf, type Thread } from './threads.ts'
  import { bookmarkIn } from './unread.ts'

  const WORDING = {
    all: { send: 'Proclaim', readers: 'Everyone reads this, spectators too.' },
    ooc: {
      send: 'Send',
      readers: 'Everyone reads this, spectators too. It stays out of the chronicle and the gazette.',
    },
    letter: { send: 'Send in private', readers: 'Only those named above, and the referee, can read this.' },
  }

  const { campaign, thread }: { campaign: Campaign; thread: Thread } = $props()

  const { recipients, letters } = $derived(thread)
  const request = new Request()
  const text = $derived(draftIn(campaign, recipients))
  const refereeToo = $derived(refereeTooIn(campaign, thread))
  /** Whether the letter is for other regents, so that the referee is a further reader to address. */
  const mayAddReferee = $derived(
    !isCommon(recipients) &&
      recipients.length > 1 &&
      campaign.viewer !== REFEREE &&
      campaign.state.options.referee !== 'none',
  )
  const to = $derived(
    isCommon(recipients) ? 'all' : readersOf(recipients, campaign.viewer, mayAddReferee && refereeToo.value),
  )
  const bookmark = $derived(bookmarkIn(campaign, recipients))
  const readBefore = untrack(() => bookmark.value)
  const wording = $derived(WORDING[isCommon(recipients) ? recipients : 'letter'])
  let previewing = $state(false)

  const subjects = $derived(subjectsOf(thread))
  /** The one subject whose letters are shown, or '' for all. */
  let only = $state('')
  const shown = $derived(only === '' ? letters : letters.filter(({ event }) => event.subject === only))
  const chosen = $derived(subjectIn(campaign, recipients))
  /** Until its writer chooses, a letter keeps the subject of the one that it answers. */
  const subject = $derived(chosen.value ?? (isCommon(recipients) ? only : (shown.at(-1)?.event.subject ?? '')))

  $effect(() => {
    if (only !== '') return
    const last = letters.at(-1)?.n ?? 0
    // A mark past the end is from a history that a restore has taken away.
    if (last > bookmark.value || bookmark.value > campaign.history.length) bookmark.value = last
  })

  function write(words: string): void {
    // A letter that arrives meanwhile must not change the subject of this one.
    if (text.value === '') chosen.value = subject
    text.value = words
  }

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const [draft, sent] = [{ text, chosen }, subject]
    const heading = recipients === 'ooc' ? { ooc: true } : sent.trim() !== '' && { subject: sent.trim() }
    if (sent.trim() !== only) only = ''
    const isAccepted = await request.send(campaign, { type: 'say', to, text: text.value, ...heading }, text)
    if (isAccepted && draft.text.value === '' && draft.chosen.value === sent) draft.chosen.clear()
  }
</script>

<Section title={to === 'all' ? titleOf(recipients, campaign.viewer, campaign.nameOf) : listed(to.map(campaign.nameOf))}>
  {#if campaign.canPlay && campaign.viewer !== SPECTATOR}
    <form class="stack" onsubmit={send}>
      {#if recipients !== 'ooc'}
        <label class="field">
          Subject<input
            placeholder="Optional"
            maxlength={LONGEST_SUBJECT}
            bind:value={() => subject, (typed) => (chosen.value = typed)}
            onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        </label>
      {/if}
      <label class="field">
        Your words<textarea rows="3" maxlength={LONGEST_TEXT} bind:value={() => text.value, write}></textarea>
      </label>
      {#if previewing && text.value}<div class="card"><Prose text={text.value} /></div>{/if}
      {#if request.refusal}<p class="notice error" role="alert">{request.refusal}</p>{/if}
      <div class="row">
        <button class="primary" disabled={text.value.trim() === ''}>
          {wording.send}
        </button>
        {#if mayAddReferee}
          <label class="fine"><input type="checkbox" bind:checked={refereeToo.value} /> To the referee too</label>
        {/if}
        <label class="fine"><input type="checkbox" bind:checked={previewing} /> Preview Markdown</label>
      </div>
      <p class="fine">
        {wording.readers}
      </p>
    </form>
  {/if}
  {#if subjects.length > 1}
    <select aria-label="Show" bind:value={only}>
      <option value="">Every subject</option>
      {#each subjects as each (each)}<option value={each}>{each}</option>{/each}
    </select>
  {/if}
  <Messages {campaign} letters={shown} read={readBefore} most={20} />
</Section>

<style>
  form {
    gap: 0.4rem;
  }

  select {
    width: 100%;
  }
</style>
