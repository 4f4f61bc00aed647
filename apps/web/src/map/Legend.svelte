<script lang="ts">
  import { titleOf, type WithHomebrew } from '@leyline/rules/homebrew'
  import { holdingTypesOf } from '@leyline/rules/world'
  import Glossed from '../glossary/Glossed.svelte'
  import Term from '../glossary/Term.svelte'
  import {
    ACCESS,
    ARMS,
    BANNER,
    CASTLE,
    CHEVRON,
    EYE,
    HOLDING_GLYPHS,
    holdingGlyph,
    SHIP,
    SPARK,
    STAR,
    SWORDS,
    terrainGlyph,
  } from './glyphs.ts'
  import type { Wash } from './layers.ts'
  import Badge from './marks/Badge.svelte'
  import { describeStrand, type Strand } from './marks/strands.ts'

  interface Props {
    /** The colours of the land in view, and of all who have a holding or an army on it. */
    washes: Iterable<Wash | null>
    terrains: Iterable<string>
    model: WithHomebrew
    strands: readonly Strand[]
    fullWar: boolean
  }

  const { washes, terrains, strands, model, fullWar }: Props = $props()

  const MOST_ENTRIES = 40
  const PLAIN = '#756a5c'
  const RULE = 'M-12 0h24'
  const WAR_BADGES = [
    { glyph: SHIP, colour: PLAIN, figure: 'Ab 2', meaning: 'Fleet: whose, and its ships' },
    { glyph: STAR, colour: '#f0c64a', meaning: 'Your army has a commander' },
    { glyph: CHEVRON, colour: '#f0c64a', meaning: 'It has veterans' },
  ]
  const WAR_WAYS = [
    { d: RULE, ink: 'ink', width: 2.5, dash: 'none', meaning: 'A march, in its first round' },
    { d: RULE, ink: 'ink', width: 2.5, dash: '5 8', meaning: 'The same, in later rounds' },
    { d: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0', ink: 'siege', width: 3.5, dash: '0.1 4.9', meaning: 'Blockaded' },
  ]
  const badges = $derived([
    { glyph: ARMS, colour: PLAIN, figure: 'Ab', meaning: 'Whose colour it has' },
    ...holdingTypesOf(model).map((type) => ({
      glyph: holdingGlyph(model, type),
      colour: PLAIN,
      figure: 2,
      meaning: `${titleOf(model, 'holdings', type)} holding`,
    })),
    { glyph: HOLDING_GLYPHS.law, colour: PLAIN, struck: true, meaning: 'Contested' },
    { glyph: HOLDING_GLYPHS.law, colour: PLAIN, walled: true, meaning: 'Fortified' },
    { glyph: CASTLE, colour: PLAIN, figure: 2, meaning: 'Castle' },
    { glyph: BANNER, colour: PLAIN, figure: 'Ab 2', meaning: 'Army: whose, and its units' },
    ...(fullWar ? WAR_BADGES : []),
    { glyph: ACCESS, colour: '#7a45d6', figure: 2, meaning: 'Casting level' },
    { glyph: SPARK, colour: '#d63fc0', meaning: 'Spell in force' },
  ])
  const WAYS = [
    { d: SWORDS, ink: 'siege', width: 2, dash: 'none', meaning: 'Besieged' },
    { d: 'M-12 0h24M-3-6l7 6l-7 6', ink: 'ink', width: 2.5, dash: 'none', meaning: 'Which way a line flows' },
    { d: 'M-12-1.5h24M-12 1.5h24', ink: 'road', width: 1.2, dash: 'none', meaning: 'Road' },
    { d: RULE, ink: 'ink', width: 2, dash: '9 5 0.1 5', meaning: 'Trade route' },
    { d: RULE, ink: 'water', width: 1.5, dash: '5 5', meaning: 'Sea crossing' },
    { d: RULE, ink: 'water', width: 4, dash: 'none', meaning: 'No border here' },
    { d: RULE, ink: 'ink', width: 2, dash: '0.1 5', meaning: 'Border, though drawn apart' },
    { d: 'M-10 6l8-12M-3 6l8-12M4 6l8-12', ink: 'ink', width: 2, dash: 'none', meaning: 'Occupied' },
  ]

  const colours = $derived(
    [...new Map([...washes].flatMap((wash) => (wash ? [[wash.meaning, wash] as const] : [])))].sort(([a], [b]) =>
      a.localeCompare(b),
    ),
  )
</script>

<ul class="plain">
  {#each strands.slice(0, MOST_ENTRIES) as strand, index (index)}
    <li>
      <svg viewBox="-14 -10 28 20" class="strand {strand.state}" style:color={strand.colour} aria-hidden="true">
        <path class="cord" d={strand.kind === 'hook-up' ? 'M0-7l7 7l-7 7l-7-7z' : RULE} />
      </svg>
      {describeStrand(strand)}
    </li>
  {/each}
  {#each colours.slice(0, MOST_ENTRIES) as [meaning, { colour, mark }] (meaning)}
    <li>
      <svg viewBox="-14 -10 28 20" aria-hidden="true">
        <rect x="-10" y="-7" width="20" height="14" fill={colour} fill-opacity="0.55" stroke={colour} />
        <text y="4">{mark}</text>
      </svg>{meaning}
    </li>
  {/each}
  {#if colours.length > MOST_ENTRIES}<li class="muted">and {colours.length - MOST_ENTRIES} more in view</li>{/if}
</ul>
<ul class="plain">
  <li><b>3/4</b><Term of="level">Level and magic</Term></li>
  {#each badges as { meaning, ...badge } (meaning)}
    <li>
      <svg viewBox="-14 -10 28 20" aria-hidden="true"><Badge {...badge} /></svg><span><Glossed text={meaning} /></span>
    </li>
  {/each}
  <li><svg viewBox="-14 -10 28 20" aria-hidden="true"><path class="eye" d={EYE} /></svg>Ley line sighted</li>
  {#each [...WAYS, ...(fullWar ? WAR_WAYS : [])] as { d, ink, width, dash, meaning } (meaning)}
    <li>
      <svg viewBox="-14 -10 28 20" aria-hidden="true">
        <path {d} style:stroke="var(--map-{ink})" stroke-width={width} stroke-dasharray={dash} />
      </svg>{meaning}
    </li>
  {/each}
  {#each new Set(terrains) as terrain (terrain)}
    <li>
      <svg viewBox="-14 -10 28 20" aria-hidden="true">
        <path d={terrainGlyph(model, terrain)} stroke="currentColor" />
      </svg>{titleOf(model, 'terrains', terrain)}
    </li>
  {/each}
</ul>

<style>
  text {
    fill: var(--ink);
    font-size: 11px;
    font-weight: 700;
    text-anchor: middle;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    min-height: 1.5rem;
  }

  svg,
  b {
    flex: none;
    width: 28px;
    text-align: center;
  }
</style>
