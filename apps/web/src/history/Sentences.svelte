<!-- @component Lines of the chronicle. Each leads to its moment, and the map marks the one that is pointed at. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import { glossAll } from '../glossary/gloss.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import { reveal } from '../shell/reveal.ts'
  import type { Sentence } from './chronicle.ts'
  import type { HistoryView } from './history-view.ts'

  const { campaign, sentences }: { campaign: HistoryView; sentences: readonly Sentence[] } = $props()

  const glosses = $derived(glossAll(sentences.map(({ text }) => text)))

  function pointAway(): void {
    campaign.pointedAt = []
  }

  onDestroy(pointAway)
</script>

<ol class="plain" onpointerleave={pointAway}>
  {#each sentences as { n, regents, provinces, minor, undone }, index (n)}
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
      <a href={campaign.pathTo('history', n)} aria-label="Go to this moment" aria-current={current}>›</a>
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    display: flex;
    justify-content: space-between;
    margin-bottom: 0.3rem;
    padding-left: 0.5rem;
    border-left: 3px solid var(--hand, var(--rule));
  }

  li:hover,
  .current {
    background: var(--paper-sunk);
  }

  p {
    display: -webkit-box;
    margin: 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    line-clamp: 6;
  }

  a {
    flex: none;
    width: 1.5rem;
    text-align: center;
    text-decoration: none;
  }

  /* The whole line is the link, but for its terms. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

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
