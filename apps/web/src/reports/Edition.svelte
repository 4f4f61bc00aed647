<!-- @component One season's report or gazette, with the means to print it or take it to a forum. -->
<script lang="ts">
  import { gazetteOf, seasonAt, turnsReported } from '@leyline/history'
  import { gazetteEditsOf } from '@leyline/rules/story'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Fetching from '../history/Fetching.svelte'
  import SeasonPicker from '../history/SeasonPicker.svelte'
  import CopyButton from '../shell/CopyButton.svelte'
  import { BBCODE, MARKDOWN, setFor } from './forums.ts'
  import { reportOf } from './report.ts'
  import Sheet from './Sheet.svelte'

  const { campaign, isPrivate }: { campaign: Campaign; isPrivate: boolean } = $props()

  const FORMATS = [
    { name: 'Markdown', markup: MARKDOWN },
    { name: 'BBCode', markup: BBCODE },
  ]

  let picked = $state<number | null>(null)
  let format = $state.raw<(typeof FORMATS)[number] | null>(null)

  const { now } = $derived(campaign.state)
  const { turns, latest } = $derived(turnsReported(campaign))
  const turn = $derived(turns.find((each) => each === picked) ?? latest)
  const past = $derived(campaign.recall((history) => seasonAt(history, campaign, turn)))
  const { season, end } = $derived(past ?? { season: [], end: campaign.state })
  const paper = $derived(
    isPrivate
      ? reportOf(season, end, campaign.viewer)
      : gazetteOf(season, end, gazetteEditsOf(campaign.state.story, turn)),
  )

  /** The page's panels scroll, and would be cut off on paper, so a copy stands outside them. */
  function outsidePage(copy: HTMLElement): () => void {
    document.body.append(copy)
    return () => copy.remove()
  }
</script>

<div class="row">
  <SeasonPicker calendar={campaign.calendar} {turns} {turn} onpick={(chosen) => (picked = chosen)} />
  <button class="small" disabled={!past} onclick={() => print()}>Print</button>
  {#each FORMATS as each (each.name)}
    <button
      class={['small', { primary: format === each }]}
      aria-pressed={format === each}
      onclick={() => (format = format === each ? null : each)}
    >
      {each.name}
    </button>
  {/each}
</div>
{#if format && past}
  {const text = $derived(setFor(format.markup, paper))}
  <div class="stack">
    <textarea
      readonly
      rows="8"
      aria-label="As {format.name}"
      value={text}
      onfocus={(event) => event.currentTarget.select()}></textarea>
    <div class="row">
      <CopyButton {text} label="Copy" />
      {#if isPrivate}<span class="fine">This holds your secrets. The gazette holds none.</span>{/if}
    </div>
  </div>
{/if}
{#if turn === now.turn && !campaign.state.ended}<p class="fine">
    This season is not over, so there is more to come.
  </p>{/if}
{#if past}
  <div class="card">
    <Sheet {paper} />
    <div class="printed" {@attach outsidePage}><Sheet {paper} /></div>
  </div>
{:else}
  <Fetching />
{/if}

<style>
  .row {
    gap: 0.35rem;
  }

  textarea {
    font-family: var(--font-code);
    font-size: 0.85rem;
  }

  .printed {
    display: none;
  }

  @media print {
    .printed {
      display: block;
      color: black;
      color-scheme: light;
    }

    :global(body:has(> .printed)) {
      background: none;
    }

    :global(body:has(> .printed) > :not(.printed)) {
      display: none;
    }
  }
</style>
