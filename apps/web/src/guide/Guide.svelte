<!-- @component Leads a seat's first visit to its first order. Each step follows from the orders themselves. -->
<script lang="ts">
  import { compareWhen, phaseName } from '@leyline/rules/kernel'
  import { kindOf } from '@leyline/rules/orders'
  import { capitalised } from '@leyline/rules/words'
  import { isWizard, type Sight } from '@leyline/rules/world'
  import { untrack } from 'svelte'
  import { z } from 'zod'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import { plain } from '../storage/contents.ts'
  import { suggestionsFor, type Suggestion } from './suggestions.ts'

  const { campaign, sight }: { campaign: Campaign; sight: Sight } = $props()

  const { book } = $derived(campaign)
  const stage = $derived(campaign.stored('guide', plain(z.enum(['learning', 'moved', 'done'])), 'learning'))
  const { page } = $derived(book)
  /** The open page, and those of the phases before it. */
  const due = $derived(book.dates.filter((date) => compareWhen(date, page) <= 0).map((date) => book.pageAt(date)))
  /** A setting is no first order, and a bot may have left one. */
  const hasOrdered = $derived(page.phase !== 'maintenance' && page.orders.length > 0)
  const round = $derived(page.phase === 'maintenance' ? ({ turn: page.turn, phase: 'round-1' } as const) : page)
  const step = $derived(book.writing ? 2 : hasOrdered ? 3 : 1)
  /** Whether the round had orders before the reader came, as it does when he takes over from a bot. */
  let inherited = $state(true)

  $effect(() => {
    if (step < 3) inherited = false
    if (stage.value === 'learning' && hasOrdered && due.every(({ ready }) => ready)) stage.value = 'moved'
    else if (stage.value === 'moved' && book.writing) stage.value = 'done'
  })

  /** On a phone the form has pushed the guide out of sight. Wherever the keyboard goes from the form, the view follows. */
  function lead(button: HTMLElement): void {
    const guide = button.closest('section')
    if (!untrack(() => inherited)) guide?.focus({ preventScroll: true })
    guide?.scrollIntoView({ block: 'nearest' })
  }

  function begin({ order }: Suggestion): void {
    const { do: _, ...typed } = order
    book.beginAction({ kind: kindOf(campaign.state.ruleset, order)?.id ?? null, typed })
  }

  /** Later phases go first, so that none opens before its readiness has arrived. */
  function commit(): void {
    for (const each of due.toReversed()) void book.save({ ...each, ready: true })
    stage.value = 'moved'
  }
</script>

{#if stage.value === 'moved'}
  <section class="notice stack" aria-label="Guided start">
    <header class="spread">
      <b>That is how every round goes</b>
      <button class="link" onclick={() => (stage.value = 'done')}>Got it</button>
    </header>
    <p>
      Once all are ready, the round plays out on the map and is told under “Latest news” below. Then add your next
      order, and end with “I am ready”. Press any word with a dotted line to see what it means, or read
      <a href={campaign.pathTo('rules')}>the rules in brief</a>.
    </p>
  </section>
{:else if stage.value === 'learning'}
  <section class="notice stack" aria-label="Guided start" tabindex="-1">
    <header class="spread">
      <b>Step {step} of 3: {['choose an order', 'check it and save it', 'end your move'][step - 1]}</b>
      <button class="link" onclick={() => (stage.value = 'done')}>Skip the guide</button>
    </header>
    {#if step === 1}
      <p>
        You are <b>{sight.me.name}</b>.
        <Glossed text="You spend regency points and gold bars to grow your domain, with one action in each round." />
        {#if isWizard(sight.me)}
          <Glossed text="Your ley lines carry magic from your sources to other provinces." />
        {/if}
        Try one of these, or pick any province on the map.
      </p>
      {#each suggestionsFor(book.openingOf(sight, round)) as suggestion (suggestion.reason)}
        <button class="idea" onclick={() => begin(suggestion)}>
          <b>{capitalised(suggestion.quote.deed)}</b>
          <span class="fine">{suggestion.reason}</span>
        </button>
      {/each}
    {:else if step === 2}
      <p>The form shows what it costs and your odds. You can change it after you save it.</p>
    {:else}
      <p>
        {#if inherited}You are <b>{sight.me.name}</b>. Keep the orders below, or change them.{/if}
        Your orders are secret. Everyone’s run together once all are ready, and bots are ready at once.
        {#if compareWhen(page, sight.now) > 0}
          <Glossed
            text="This one waits for {phaseName(page, campaign.calendar)}: {phaseName(
              sight.now,
              campaign.calendar,
            )} comes first."
          />
        {/if}
      </p>
      <!-- “I am ready” on a later page leaves this step still to be taken. -->
      {#key page.ready}<button class="primary" onclick={commit} {@attach lead}>End my move</button>{/key}
    {/if}
  </section>
{/if}

<style>
  section {
    --tone: var(--gold);

    gap: 0.4rem;
    padding-bottom: 0.7rem;
    outline: none;
  }

  header button {
    flex: none;
    font-size: 0.92rem;
  }

  .idea {
    display: grid;
    justify-content: start;
    gap: 0;
    padding-block: 0.35rem;
    text-align: left;
  }
</style>
