<!-- @component The list of threads, a search of them, a way to begin another, and the one that lies open. -->
<script lang="ts">
  import { REFEREE, SPECTATOR, type RegentId } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import { livingRegents } from '@leyline/rules/world'
  import { untrack } from 'svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { address } from '../shell/address.svelte.ts'
  import Correspondence from './Correspondence.svelte'
  import { begunIn, draftIn, lastOpenIn, refereeTooIn } from './drafts.ts'
  import Found from './Found.svelte'
  import { isCommon, keyOf, recipientsOf, threadNamed, titleOf, type Recipients } from './threads.ts'
  import { threadsIn, unreadOf } from './unread.ts'

  const { campaign }: TabProps = $props()

  const { viewer, nameOf } = $derived(campaign)
  const lastOpen = untrack(() => lastOpenIn(campaign))
  const openAtFirst = lastOpen.value
  /** It is in the address, so that a notice can lead to a thread, and each browser tab has its own. */
  const open = $derived(threadNamed(address.param('thread')) ?? openAtFirst)
  const begun = $derived(begunIn(campaign))
  const key = $derived(keyOf(open))
  const threads = $derived.by(() => {
    const written = threadsIn(campaign)
    const drafted = begun.value.filter((recipients) => draftIn(campaign, recipients).value !== '')
    const all = [...written, ...[...drafted, open].map((recipients) => ({ recipients, letters: [] }))]
    const keys = all.map(({ recipients }) => keyOf(recipients))
    return all.filter(({ recipients }, place) => keys.indexOf(keyOf(recipients)) === place)
  })
  const thread = $derived(threads.find(({ recipients }) => keyOf(recipients) === key))
  const others = $derived(livingRegents(campaign.state).filter(({ id }) => id !== viewer))
  const hasLetters = $derived(threads.some(({ letters }) => letters.length > 0))
  let sought = $state('')
  let addressing = $state(false)
  let readers = $state<RegentId[]>([])

  // A notice that leads to another thread ends the search.
  $effect(() => {
    if (key) sought = ''
  })

  function show(recipients: Recipients): void {
    sought = ''
    lastOpen.value = recipients
    address.setParam('thread', keyOf(recipients))
  }

  function begin(event: SubmitEvent): void {
    event.preventDefault()
    const recipients = recipientsOf([viewer, ...readers])
    begun.value = [...begun.value.filter((other) => draftIn(campaign, other).value !== ''), recipients]
    refereeTooIn(campaign, { recipients, letters: [] }).value = readers.includes(REFEREE)
    show(recipients)
    readers = []
    addressing = false
  }
</script>

{#if hasLetters}
  <input type="search" aria-label="Search the letters" placeholder="Search the letters" bind:value={sought} />
{/if}

{#if hasLetters && sought.trim() !== ''}
  <Found {campaign} {threads} {sought} onopen={show} />
{:else}
  <div class="stack threads">
    <ul class="plain" aria-label="Threads">
      {#each threads as each (keyOf(each.recipients))}
        {const unread = $derived(unreadOf(campaign, each))}
        {const subject = $derived(isCommon(each.recipients) ? undefined : each.letters.at(-1)?.event.subject)}
        <li class={{ open: each === thread }}>
          <button class="quiet" aria-current={each === thread} onclick={() => show(each.recipients)}>
            <span class="title">
              {titleOf(each.recipients, viewer, nameOf)}
              {#if subject}<small class="fine">{subject}</small>{/if}
            </span>
            {#if unread > 0}
              <span class="badge warning">{unread} new</span>
            {:else if each !== thread && draftIn(campaign, each.recipients).value !== ''}
              <span class="badge">draft</span>
            {:else if each.letters.length > 0}
              <span class="fine">{counted(each.letters.length, 'message')}</span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if addressing}
      <form class="stack card" onsubmit={begin}>
        <fieldset class="row">
          <legend>Write to</legend>
          {#each others as { id, name } (id)}
            <label><input type="checkbox" value={id} bind:group={readers} /> {name}</label>
          {/each}
          {#if viewer !== REFEREE && campaign.state.options.referee !== 'none'}
            <label><input type="checkbox" value={REFEREE} bind:group={readers} /> {nameOf(REFEREE)}</label>
          {/if}
        </fieldset>
        <div class="row">
          <button class="primary" disabled={readers.length === 0}>Begin</button>
          <button type="button" class="quiet" onclick={() => (addressing = false)}>Cancel</button>
        </div>
      </form>
    {:else if campaign.canPlay && viewer !== SPECTATOR}
      <div><button class="small" onclick={() => (addressing = true)}>New letter</button></div>
    {/if}
  </div>
  {#key key}{#if thread}<Correspondence {campaign} {thread} />{/if}{/key}
{/if}

<style>
  .threads {
    gap: 0.5rem;
  }

  ul {
    max-height: 13rem;
    overflow-y: auto;
  }

  li {
    border-left: 3px solid var(--rule);
  }

  li button {
    justify-content: space-between;
    width: 100%;
    border-radius: 0;
    text-align: left;
  }

  li.open {
    border-left-color: var(--accent);
    background: var(--paper-sunk);
  }

  .title {
    min-width: 0;
  }

  small {
    display: block;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  li span + span {
    flex: none;
    font-weight: 400;
  }
</style>
