<!-- @component One season's sentences, or those of any season that a search finds. -->
<script lang="ts">
  import { longDateName, seasonName } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import { untrack } from 'svelte'
  import Annals from '../pages/Annals.svelte'
  import Section from '../shell/Section.svelte'
  import { chaptersOf, sentencesBetween, withLatestLetters } from './chronicle.ts'
  import { EarlierLines } from './earlier-lines.svelte.ts'
  import Fetching from './Fetching.svelte'
  import Filters from './Filters.svelte'
  import type { HistoryView } from './history-view.ts'
  import { EVERYTHING, isNarrow, search } from './search.ts'
  import SeasonPicker from './SeasonPicker.svelte'
  import Sentences from './Sentences.svelte'

  const { campaign }: { campaign: HistoryView } = $props()

  const A_PAGE = 200

  let query = $state({ ...EVERYTHING })
  let detailed = $state(false)
  let most = $state(A_PAGE)

  const { turn: current, phase } = $derived(campaign.state.now)
  /** A season has little to tell before its first round is over, so until then the present begins with the last one. */
  const isYoung = $derived(!campaign.inPast && (phase === 'maintenance' || phase === 'round-1'))
  const turn = $derived(isYoung && campaign.history.turns().includes(current - 1) ? current - 1 : current)
  const searching = $derived(isNarrow(query))
  const earlier = $derived.by(() => {
    const asked = { ...query }
    return untrack(() => new EarlierLines(campaign, asked))
  })
  const sentences = $derived(
    campaign.recall((history) => {
      const { checkpoints, first = 1, length } = history
      if (searching) return sentencesBetween(history, Math.max((checkpoints.at(-1) ?? 0) + 1, first), length)
      return history.spansOf(turn, current).flatMap((span) => sentencesBetween(history, ...span))
    }),
  )
  const matching = $derived([...earlier.found, ...search(sentences ?? [], query)])
  const found = $derived(matching.filter(({ minor }) => detailed || !minor))
  const shown = $derived(searching ? found.slice(-most) : withLatestLetters(found, most))
  const isPartial = $derived(searching && earlier.unread > 0)
  const isLooking = $derived(isPartial && found.length < most)

  $effect(() => {
    while (isLooking) if (!earlier.readOn()) return
  })
</script>

<div class="stack">
  <Filters world={campaign.state} bind:query />
  <div class="row">
    {#if searching}
      <span role="status">
        {counted(found.length, 'line')} found{isPartial
          ? ` since ${seasonName(campaign.history.dateAt(earlier.unread + 1).turn, campaign.calendar)}`
          : ''}{isLooking ? '. Looking further back…' : ''}
      </span>
      <button class="small" onclick={() => (query = { ...EVERYTHING })}>Clear</button>
    {:else}
      <SeasonPicker
        calendar={campaign.calendar}
        turns={campaign.history.turns()}
        {turn}
        onpick={(picked) => campaign.travel(campaign.history.spansOf(picked)[0]?.[0] ?? null)}
      />
    {/if}
    <label>
      <input type="checkbox" bind:checked={detailed} /> Every detail
      {#if searching && found.length < matching.length}({matching.length - found.length} more){/if}
    </label>
  </div>
  {#if shown.length < found.length || (isPartial && !isLooking)}<button class="small" onclick={() => (most += A_PAGE)}>
      Show earlier lines
    </button>{/if}
</div>

{#if !searching}<Annals view={campaign} />{/if}
{#each chaptersOf(shown) as { when, sentences: told } (told[0]?.n)}
  <Section title={longDateName(when, campaign.calendar)}><Sentences {campaign} sentences={told} whole /></Section>
{:else}
  {#if !sentences || isLooking}
    <Fetching />
  {:else}
    <p class="empty">{searching ? 'Nothing that you know of fits.' : 'Nothing of note has happened in this season.'}</p>
  {/if}
{/each}
