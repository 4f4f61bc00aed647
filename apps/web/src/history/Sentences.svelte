<!-- @component Lines of the chronicle. Each leads to its moment, and the map marks the one that is pointed at. -->
<script lang="ts">
  import { namesIn } from '@leyline/rules/world'
  import { onDestroy } from 'svelte'
  import { glossAll } from '../glossary/gloss.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import Folded from '../letters/Folded.svelte'
  import { linkerHere } from '../pages/links.ts'
  import { reveal } from '../shell/reveal.ts'
  import Clauses from '../treaties/Clauses.svelte'
  import BattleReport from '../war/BattleReport.svelte'
  import { momentOf, type Sentence } from './chronicle.ts'
  import type { HistoryView } from './history-view.ts'

  interface Props {
    campaign: HistoryView
    sentences: readonly Sentence[]
    /** Whether no line is cut short, and letters and treaties are quoted. */
    whole?: boolean
  }

  const { campaign, sentences, whole = false }: Props = $props()

  const linker = linkerHere()
  const glosses = $derived(
    glossAll(
      sentences.map(({ text, quotation }) => quotation?.lead ?? text),
      linker,
    ),
  )

  function pointAway(): void {
    campaign.pointedAt = []
  }

  onDestroy(pointAway)
</script>

<ol class={['plain', { whole }]} onpointerleave={pointAway}>
  {#each sentences as sentence, index (sentence.n)}
    {const { n, regents, provinces, minor, undone, quotation, offer, battle } = $derived(sentence)}
    {const current = $derived(campaign.inPast && n === campaign.moment)}
    <li
      style:--hand={campaign.colours.get(regents[0] ?? '')}
      class={{ minor, current, unborn: n > campaign.moment }}
      onpointerenter={() => (campaign.pointedAt = provinces)}
      {@attach current && reveal}
    >
      <p>
        {#if undone}<span class="badge">undone</span>{/if}
        <svelte:element this={undone ? 's' : 'span'}><Glossed text={glosses[index] ?? []} /></svelte:element>
      </p>
      <a
        href={campaign.pathTo('history', campaign.recall((history) => momentOf(history, sentence)) ?? null)}
        aria-label="Go to this moment"
        aria-current={current}
      >
        ›
      </a>
      {#if battle}
        <BattleReport {battle} nameOf={campaign.nameOf} />
      {:else if whole && offer}
        <blockquote><Clauses {offer} names={namesIn(campaign.state)} /></blockquote>
      {:else if whole && quotation?.markdown.trim()}
        <blockquote><Folded text={quotation.markdown} /></blockquote>
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 1.5rem;
    margin-bottom: 0.3rem;
    padding-left: 0.5rem;
    border-left: 3px solid var(--hand, var(--rule));
  }

  li:hover,
  .current {
    background: var(--paper-sunk);
  }

  p {
    margin: 0;
  }

  ol:not(.whole) p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    line-clamp: 6;
  }

  a {
    text-align: center;
    text-decoration: none;
  }

  /* The whole line is the link, but for its terms and what it quotes. */
  li > a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  blockquote {
    margin: 0.15rem 0 0.25rem;
    padding: 0.3rem 0.6rem;
    background: var(--paper-raised);
  }

  blockquote > :global(:last-child) {
    margin-bottom: 0;
  }

  blockquote,
  p :global(button) {
    position: relative;
    z-index: 1;
  }

  .minor {
    font-size: 0.92rem;
  }

  .unborn {
    border-left-style: dotted;
    color: var(--ink-soft);
  }
</style>
