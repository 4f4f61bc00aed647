<!-- @component A paper, set for reading. -->
<script lang="ts">
  import type { Paper } from '@leyline/history'
  import GlossedList from '../glossary/GlossedList.svelte'
  import Prose from '../letters/Prose.svelte'

  const { paper }: { paper: Paper } = $props()
</script>

<article aria-label={paper.title}>
  <header>
    <h2>{paper.title}</h2>
    <i>{paper.dateline}</i>
  </header>
  {#if paper.lead}
    {#if paper.lead.headline}<h3>{paper.lead.headline}</h3>{/if}
    <Prose text={paper.lead.text} />
  {/if}
  {#each paper.parts as { heading, lines, quotations = [] } (heading)}
    <h3>{heading}</h3>
    {#if lines.length > 0}<GlossedList {lines} />{/if}
    {#each quotations as { by, text }, index (index)}
      <blockquote><b>{by}</b><Prose {text} /></blockquote>
    {/each}
  {/each}
</article>

<style>
  article {
    overflow-wrap: anywhere;
  }

  header {
    padding-bottom: 0.4rem;
    border-bottom: 3px double var(--rule-strong);
    text-align: center;
  }

  h2 {
    margin: 0;
  }

  h3 {
    margin: 0.8rem 0 0.2rem;
    color: var(--accent);
    font-size: 1.05rem;
    break-after: avoid;
  }

  blockquote {
    margin: 0.4rem 0;
    padding-left: 0.7rem;
    border-left: 2px solid var(--rule-strong);
  }
</style>
