<script lang="ts">
  import { lineColours } from '@leyline/chart'
  import { dateName } from '@leyline/rules/kernel'
  import { isSpan, stateOfLine } from '@leyline/rules/ley'
  import { listed, spaced } from '@leyline/rules/words'
  import type { Domain } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Term from '../glossary/Term.svelte'
  import Section from '../shell/Section.svelte'

  const { campaign, domain }: { campaign: Campaign; domain: Domain } = $props()

  const colours = $derived(lineColours(domain.lines))
</script>

<Section title="Ley lines">
  <ul class="plain ruled">
    {#each domain.lines as line (line.name)}
      {const state = $derived(stateOfLine(line, domain.lines))}
      <li>
        <div class="spread">
          <b><span class="swatch" style:background={colours.get(line.name)}></span> {line.name}</b>
          <span class={['badge', { good: state === 'active', error: state === 'deactivated' }]}>{state}</span>
        </div>
        <div class="fine">
          {#if isSpan(line)}
            {line.path.map(campaign.where).join(' → ')}
            {#each line.guards as { spell, until } (spell)}<br />Under {spaced(spell)}{until
                ? ` until ${dateName(until, campaign.calendar)}`
                : ''}{/each}
            {#if line.deactivatedUntil}<br />Dead until {dateName(line.deactivatedUntil, campaign.calendar)}{/if}
          {:else}
            A <Term of="hookUp">hook-up</Term> on {line.line} in {campaign.where(line.at)}
          {/if}
        </div>
      </li>
    {:else}
      <li class="empty">None. A line carries a source’s power to the province at its other end.</li>
    {/each}
    {#each domain.ancientLines as { name, path } (name)}
      <li>
        <b>{name}</b>, an <Term of="ancient">ancient line</Term>
        <div class="fine">{path.map(campaign.where).join(' → ')}</div>
      </li>
    {/each}
    {#each domain.lent as { to, sources, lines, until }, index (index)}
      <li>
        Lent to {campaign.nameOf(to)} until {dateName(until, campaign.calendar)}: {listed([
          ...sources.map(campaign.where),
          ...lines,
        ])}
      </li>
    {/each}
    {#each domain.borrowed as { from, sources, conduits, until } (from)}
      <li>
        Borrowed from {campaign.nameOf(from)} until {dateName(until, campaign.calendar)}: {listed([
          ...sources.map((source) => campaign.where(source.in)),
          ...conduits.map(({ name }) => name),
        ])}
      </li>
    {/each}
  </ul>
</Section>
