<script lang="ts">
  import { describeProvince } from '../describe.ts'
  import { ACCESS, ARMS, BOOM, CASTLE, holdingGlyph, SPARK, SWORDS } from '../glyphs.ts'
  import type { Wash } from '../layers.ts'
  import type { MapModel } from '../model.ts'
  import Badge from './Badge.svelte'
  import Camp from './Camp.svelte'
  import { ARMY_WIDTH, HOLDING_WIDTH, MOST_HOLDINGS, shortened, type ProvinceLabel } from './labels.ts'

  interface Props {
    label: ProvinceLabel
    model: MapModel
    wash: Wash | null
    access: number | undefined
    showsLey: boolean
    selected: boolean
    dimmed: boolean
  }

  const { label, model, wash, access, showsLey, selected, dimmed }: Props = $props()

  const { province, at, detail, size, markers, camp } = $derived(label)
  const sealed = $derived(detail === 'seal' || detail === 'full')
  const holdings = $derived(detail === 'full' ? markers.holdings : [])
  const shown = $derived(Math.min(holdings.length, MOST_HOLDINGS))
  const armies = $derived(detail === 'dot' ? [] : markers.armies)
  const flank = $derived(sealed ? 27 : 15)
  const arms = $derived(wash?.mark && detail !== 'dot' ? wash : null)
  const keep = $derived(arms ? -44 : -flank)
  const fortress = $derived(sealed && markers.castle)
</script>

<g transform="translate({at[0]} {at[1]})" class={{ dimmed }}>
  <!-- svelte-ignore a11y_role_supports_aria_props (ARIA 1.3 allows a description on any role) -->
  <circle
    class={sealed ? 'seal' : detail}
    r={sealed ? 12 : 2.5}
    role="button"
    tabindex="-1"
    data-province={province.id}
    data-access={access}
    aria-label={province.name}
    aria-pressed={selected}
    aria-description={describeProvince(province.id, model, access)}
  />
  <g aria-hidden="true">
    {#if province.blockader && detail !== 'dot'}<path
        class="blockade"
        d={BOOM}
        transform="scale({sealed ? 1 : 0.5})"
      />{/if}
    {#if detail !== 'dot'}
      <text class="lettering name" y={sealed ? -18 : -7} font-size={size}>
        {shortened(province.name)}
      </text>
    {/if}
    {#if sealed}
      <text class="figures" y="4">{province.level}/{province.magic}</text>
    {/if}
    {#each holdings.slice(0, holdings.length > shown ? shown - 1 : shown) as holding, index (index)}
      <Badge
        glyph={holdingGlyph(model, holding.type)}
        colour={model.colourOf(holding.regent)}
        figure={holding.level}
        monogram={model.monogramOf(holding.regent)}
        x={(index - (shown - 1) / 2) * HOLDING_WIDTH}
        y={25}
        struck={holding.contested}
        walled={holding.fortified > 0}
      />
    {/each}
    {#if holdings.length > shown}
      <text class="lettering" x={((shown - 1) / 2) * HOLDING_WIDTH + 2} y="29" font-size="12">
        +{holdings.length - shown + 1}
      </text>
    {/if}
    {#if access !== undefined && showsLey}
      <Badge glyph={ACCESS} colour="#7a45d6" figure={access} x={flank} y={sealed ? 0 : 5} />
    {/if}
    {#if province.enchantments.length > 0 && detail !== 'dot'}
      <Badge glyph={SPARK} colour="#d63fc0" x={flank + (access === undefined ? 0 : 18)} />
    {/if}
    {#if arms}<Badge
        glyph={ARMS}
        colour={arms.colour}
        figure={arms.mark}
        x={sealed ? -24 : -13}
        y={sealed ? 0 : 3}
      />{/if}
    {#if fortress}
      <Badge glyph={CASTLE} colour="#756a5c" figure={province.castle} x={keep} />
      {#if province.besieger}<path class="siege" d={SWORDS} transform="translate({keep - 16} 0)" />{/if}
    {/if}
    {#each armies as army, index (index)}
      <Camp {army} {model} x={camp[0] + (index - (armies.length - 1) / 2) * ARMY_WIDTH} y={camp[1]} />
    {/each}
  </g>
</g>

<style>
  .dimmed {
    opacity: 0.55;
  }

  circle {
    outline: none;
    stroke: transparent;
    stroke-width: 5;
    pointer-events: all;
  }

  .seal {
    fill: var(--paper-raised);
    stroke: var(--map-ink);
    stroke-width: 1;
  }

  circle.name {
    fill: var(--map-ink);
  }

  text.name {
    font-weight: 600;
  }

  .figures {
    fill: var(--ink);
    font-size: 12px;
    font-weight: 600;
    text-anchor: middle;
  }

  .blockade {
    stroke: var(--map-siege);
    stroke-dasharray: 0.1 6.3;
    stroke-width: 4.5;
  }

  .siege {
    stroke: var(--map-siege);
    stroke-linecap: round;
    stroke-width: 2;
  }
</style>
