<script lang="ts">
  import { editionOf } from '@leyline/rules/editions'
  import { figuresOf, isOffered, rulebookOf } from '@leyline/rules/orders'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import { TERMS } from '../glossary/terms.ts'
  import DataTable from '../shell/DataTable.svelte'
  import { holds } from '../shell/search.ts'
  import Section from '../shell/Section.svelte'
  import Primer from './Primer.svelte'
  import { homebrewPagesOf, tablesOf } from './tables.ts'

  const { campaign }: TabProps = $props()

  let search = $state('')

  const { ruleset, options } = $derived(campaign.state)
  const sought = $derived(search.trim())
  const pages = $derived(
    rulebookOf(ruleset)
      .kinds.filter((kind) => isOffered(kind, options))
      .map((kind) => ({ kind, text: kind.explain(figuresOf(kind, ruleset), ruleset, options) }))
      .filter(({ kind, text }) => holds(`${kind.title} ${text}`, sought)),
  )
  const terms = $derived(
    Object.values(TERMS)
      .filter((term) => isOffered(term, options))
      .filter(({ title, meaning }) => holds(`${title} ${meaning}`, sought)),
  )
  const brewed = $derived(homebrewPagesOf(ruleset).filter(({ title, text }) => holds(`${title} ${text}`, sought)))
  const groups = $derived([...new Set(pages.map(({ kind }) => kind.group))])
  const tables = $derived(
    tablesOf(ruleset, options).filter(({ title, rows }) => holds(`${title} ${rows.join(' ')}`, sought)),
  )
</script>

<input type="search" aria-label="Search the rules" placeholder="Search the rules" bind:value={search} />

{#if sought === ''}
  <Section title="In brief"><Primer edition={editionOf(ruleset)} {options} /></Section>
{:else if pages.length + brewed.length + tables.length + terms.length === 0}
  <p class="empty">No rule mentions “{search}”.</p>
{/if}

{#each groups as group (group)}
  <Section title={group}>
    {#each pages.filter(({ kind }) => kind.group === group) as { kind, text } (kind.id)}
      <details open={sought !== ''}>
        <summary>{kind.title} <span class="fine">· {kind.takes}</span></summary>
        <p class="prose"><Glossed {text} /></p>
      </details>
    {/each}
  </Section>
{/each}

{#if brewed.length > 0}
  <Section title="The referee’s own">
    {#each brewed as { title, text }, index (index)}
      <details open={sought !== ''}>
        <summary>{title}</summary>
        <p class="prose"><Glossed {text} /></p>
      </details>
    {/each}
  </Section>
{/if}

{#if tables.length > 0}
  <Section title="Tables">
    {#each tables as { title, columns, rows } (title)}
      <details open={sought !== ''}>
        <summary>{title}</summary>
        <div><DataTable {title} {columns} {rows} /></div>
      </details>
    {/each}
  </Section>
{/if}

{#if terms.length > 0}
  <Section title="Words of the game">
    {#each terms as { title, meaning } (title)}<p class="fine"><b>{title}.</b> {meaning}</p>{/each}
  </Section>
{/if}

<style>
  details > :not(summary) {
    margin: 0.2rem 0 0.4rem 1rem;
    font-size: 0.97rem;
  }
</style>
