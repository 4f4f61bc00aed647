<!-- @component Lines over time, each named at its end, with the same figures as a table. -->
<script lang="ts">
  import { goldText, longDateName, seasonName } from '@leyline/rules/kernel'
  import { extent, nice, ticks } from 'd3-array'
  import { shortened } from '../map/marks/labels.ts'
  import DataTable from '../shell/DataTable.svelte'
  import type { HistoryView } from './history-view.ts'
  import type { Sample, Series } from './series.ts'

  interface Props {
    campaign: HistoryView
    title: string
    samples: readonly Sample[]
    series: readonly Series[]
  }

  const { campaign, title, samples, series }: Props = $props()

  const [LEFT, NAMES, TOP, BOTTOM, LEADING] = [34, 128, 10, 175, 15]
  const LONGEST_NAME = 16

  let width = $state(360)

  const [least, most] = $derived.by(() => {
    const [low = 0, high = 1] = extent([0, 4, ...series.flatMap(({ values }) => values)])
    return nice(low, high, 4)
  })
  const x = (index: number): number => LEFT + (index * (width - LEFT - NAMES)) / (samples.length - 1)
  const y = (value: number): number => BOTTOM - ((value - least) * (BOTTOM - TOP)) / (most - least)
  /** Each name stands by its line's end, or as near as the names above and below leave room for. */
  const heights = $derived.by(() => {
    let above = -Infinity
    return series.map(({ values }, index) => {
      const lowest = BOTTOM - (series.length - 1 - index) * LEADING
      return (above = Math.min(lowest, Math.max(above + LEADING, y(values.at(-1) ?? 0))))
    })
  })
  const cursor = $derived(samples.findLastIndex(({ n }) => n <= campaign.moment))
  const end = $derived(width - NAMES)
</script>

<div bind:clientWidth={width}>
  <svg width="100%" height={BOTTOM + 20} role="img" aria-label="{title} over time. The figures follow as a table.">
    {#each ticks(least, most, 4) as tick (tick)}
      <path class="grid" d="M{LEFT} {y(tick)}H{end}" />
      <text x={LEFT - 5} y={y(tick) + 4} text-anchor="end">{tick}</text>
    {/each}
    <text x={LEFT} y={BOTTOM + 16}>{seasonName(samples[0]?.when.turn ?? 1, campaign.calendar)}</text>
    <text x={end} y={BOTTOM + 16} text-anchor="middle">Now</text>
    {#if campaign.inPast && cursor >= 0}<path class="cursor" d="M{x(cursor)} {TOP}V{BOTTOM}" />{/if}
    {#each series as { regent, values }, index (regent)}
      {const height = $derived(heights[index] ?? 0)}
      <g style:stroke={campaign.colours.get(regent)} class={{ own: regent === campaign.viewer }}>
        <polyline points={values.map((value, at) => `${x(at)},${y(value)}`).join(' ')} />
        <path d="M{end} {y(values.at(-1) ?? 0)}L{end + 12} {height}" stroke-dasharray="2 2" />
        <text class="name" x={end + 14} y={height + 4}>
          {goldText(values.at(-1) ?? 0)}
          {shortened(campaign.nameOf(regent), LONGEST_NAME)}
        </text>
      </g>
    {/each}
  </svg>
</div>
<details class="fine">
  <summary>As a table</summary>
  <DataTable
    {title}
    columns={['When', ...series.map(({ regent }) => campaign.nameOf(regent))]}
    rows={samples.map(({ when }, index) => [
      longDateName(when, campaign.calendar),
      ...series.map(({ values }) => goldText(values[index] ?? 0)),
    ])}
  />
</details>

<style>
  svg {
    display: block;
    fill: none;
    stroke-linejoin: round;
  }

  text {
    fill: var(--ink-soft);
    font-size: 13px;
    stroke: none;
  }

  .name {
    fill: var(--ink);
  }

  .grid {
    stroke: var(--rule);
  }

  .cursor {
    stroke: var(--ink);
    stroke-dasharray: 4 3;
  }

  polyline {
    stroke-width: 2;
  }

  .own {
    font-weight: 700;
  }

  .own polyline {
    stroke-width: 3.5;
  }

  details :global(:is(th, td)) {
    white-space: nowrap;
  }
</style>
