<!-- @component All that waits for the realms that have no player, and the instructions of their bots. -->
<script lang="ts">
  import { longDateName } from '@leyline/rules/kernel'
  import { spaced } from '@leyline/rules/words'
  import RegentName from '../campaign/RegentName.svelte'
  import { Request } from '../campaign/request.svelte.ts'
  import Prose from '../letters/Prose.svelte'
  import { keyOf, threadOf } from '../letters/threads.ts'
  import { campaignPath } from '../shell/address.svelte.ts'
  import Section from '../shell/Section.svelte'
  import Clauses from '../treaties/Clauses.svelte'
  import LongList from '../world/LongList.svelte'
  import type { DrawerProps } from './desk.svelte.ts'
  import { inboxOf, type InboxItem } from './inbox.ts'
  import Instructions from './Instructions.svelte'
  import Refusal from './Refusal.svelte'

  const { campaign }: DrawerProps = $props()

  const request = new Request()
  const { waiting, dismissed } = $derived(inboxOf(campaign))
  const sent = $derived(waiting.filter(({ kind }) => kind !== 'event'))
  const events = $derived(waiting.filter(({ kind }) => kind === 'event'))
  const keyOfItem = ({ n, regent }: InboxItem): string => `${n} ${regent}`

  function sort(items: readonly InboxItem[], undo = false): void {
    void request.send(campaign, { type: 'dismiss', events: [...new Set(items.map(({ n }) => n))], undo })
  }

  function answerPath(item: InboxItem): string {
    if (item.kind === 'event') return campaignPath(campaign.id, item.regent, 'orders')
    const view = item.kind === 'letter' ? `thread=${encodeURIComponent(keyOf(threadOf(item.letter)))}` : 'view=Treaties'
    return `${campaignPath(campaign.id, item.regent, 'messages')}?${view}`
  }
</script>

{#snippet card(item: InboxItem)}
  {const isDismissed = $derived(dismissed.includes(item))}
  <article class="stack">
    <div>
      {#if item.kind === 'event'}
        <b><RegentName {campaign} id={item.regent} /></b> faces {spaced(item.trouble.event)}
      {:else}
        <RegentName {campaign} id={item.kind === 'letter' ? item.letter.from : item.treaty.from} />
        {item.kind === 'letter' ? 'writes to' : `offers “${item.treaty.title}” to`}
        <b><RegentName {campaign} id={item.regent} /></b>
      {/if}
      <span class="fine">· {longDateName(campaign.history.dateAt(item.n), campaign.calendar)}</span>
    </div>
    {#if item.kind === 'letter'}
      {#if item.letter.subject}<b>{item.letter.subject}</b>{/if}
      <Prose text={item.letter.text} />
    {:else if item.kind === 'offer'}
      <Clauses offer={item.treaty} names={campaign.names} />
    {:else}
      <span class="fine">{item.trouble.text}</span>
    {/if}
    <div class="row">
      <a class="button small" href={answerPath(item)}>Answer as {campaign.nameOf(item.regent)}</a>
      <button class="small quiet" disabled={request.pending} onclick={() => sort([item], isDismissed)}>
        {isDismissed ? 'Bring back' : 'Dismiss'}
      </button>
    </div>
  </article>
{/snippet}

<Section title="Inbox">
  {#if sent.length > 0}
    <div><LongList items={sent} first={20} keyOf={keyOfItem} each={card} /></div>
  {:else}
    <p class="empty">No letter or offer waits for a realm without a player.</p>
  {/if}
  {#if events.length > 0}
    <details>
      <summary>Random events, which the bots answer unless you do ({events.length})</summary>
      <LongList items={events} first={20} keyOf={keyOfItem} each={card} />
    </details>
  {/if}
  {#if dismissed.length > 0}
    <details>
      <summary>Dismissed ({dismissed.length})</summary>
      <LongList items={dismissed.toReversed()} first={10} keyOf={keyOfItem} each={card} />
    </details>
  {/if}
  <Refusal {request} />
</Section>
<Instructions {campaign} />

<style>
  article {
    gap: 0.3rem;
    padding-block: 0.3rem;
  }
</style>
