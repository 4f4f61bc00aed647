<script lang="ts">
  import { chartFor, regionAt } from '@leyline/chart'
  import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
  import type { Point } from '@leyline/rules/world'
  import { untrack } from 'svelte'
  import { Camera } from './camera.svelte.ts'
  import { describeProvince } from './describe.ts'
  import { liveryOf, washOf } from './layers.ts'
  import { placeLabels, realmsOf, shortened } from './marks/labels.ts'
  import { strandsOf } from './marks/strands.ts'
  import { modelOf, pointsAlong, viewOf } from './model.ts'
  import { extentsOf, markersOf, NO_CHOICES } from './overlays.ts'
  import type { AtlasProps } from './props.ts'
  import './atlas.css'
  import Controls from './Controls.svelte'
  import Ground from './ground/Ground.svelte'
  import Legend from './Legend.svelte'
  import MapTable from './MapTable.svelte'
  import Clash from './marks/Clash.svelte'
  import Column from './marks/Column.svelte'
  import Course from './marks/Course.svelte'
  import Handle from './marks/Handle.svelte'
  import LeyLines from './marks/LeyLines.svelte'
  import Outlines from './marks/Outlines.svelte'
  import ProvinceMark from './marks/ProvinceMark.svelte'
  import Ripples from './marks/Ripples.svelte'
  import Route from './marks/Route.svelte'
  import Sightings from './marks/Sightings.svelte'
  import Viewport from './Viewport.svelte'

  let {
    provinces,
    regents,
    armies,
    fullWar = false,
    homebrew,
    calendar = null,
    ley = [],
    ancientLines = [],
    reader = null,
    choices = $bindable(NO_CHOICES),
    needed = [],
    home = [],
    selected = null,
    pickable = null,
    highlighted = [],
    spotlight = [],
    following: follows = false,
    tabular = $bindable(false),
    draft = null,
    plans = [],
    draftMarch,
    reach = [],
    marches = [],
    manoeuvres,
    background = null,
    layOut,
    onpick,
    onplace,
    onmove,
    marks,
  }: AtlasProps = $props()

  const camera = new Camera()
  let hovered = $state<ProvinceId | null>(null)

  const chart = $derived(chartFor(provinces, background, layOut))
  const model = $derived(modelOf(chart, provinces, regents, homebrew, armies))
  const view = $derived(viewOf(chart, camera.drawn, camera.width, camera.height))
  const { colouring } = $derived(choices)
  /** Whoever is drawing a world has no seat in it, and sees all of it from any distance. */
  const extents = $derived(extentsOf(choices, needed, reader === null ? Infinity : chart.breadth * view.transform.k))
  /** The ground is painted afresh only when these change. */
  const { terrain, roads } = $derived(extents)
  const trader = $derived(reader)
  const showsLey = $derived(extents.ley !== 'none')
  const access = $derived((ley.length === 1 ? ley[0]?.access : undefined) ?? new Map<ProvinceId, number>())
  const washes = $derived(
    new Map(provinces.map((province) => [province.id, washOf(province, colouring, model, (id) => access.get(id))])),
  )
  const homeSites = $derived(home.flatMap((id) => chart.regions.get(id) ?? []).map(({ at }) => at))
  const open = $derived(pickable && new Set(pickable))
  const pictured = $derived(background !== null)
  const strands = $derived(strandsOf(ley, ancientLines, model))
  const realms = $derived(realmsOf(model))
  const noticed = $derived(new Set([...(selected ? [selected] : []), ...spotlight]))
  const labels = $derived(
    placeLabels(model, view, {
      realms,
      wanted: new Set([...noticed, ...(draft ?? draftMarch?.route.path ?? []), ...access.keys()]),
      markersAt: (province) => markersOf(province, model, extents, reader, noticed),
      sightings: showsLey ? ley.flatMap(({ sightings = [] }) => sightings) : [],
    }),
  )
  const chosen = $derived(selected === null ? undefined : chart.regions.get(selected))
  /** The effects below must run when these change, and not whenever their props are handed down again. */
  const following = $derived(follows)
  const chosenId = $derived(chosen?.id)

  $effect(() => {
    if (chosenId !== undefined) untrack(() => chosen && camera.width > 0 && camera.reveal(chosen.at))
  })

  $effect(() => (following ? untrack(() => camera.setOut()) : undefined))

  $effect(() => {
    const region = following && spotlight[0] !== undefined ? chart.regions.get(spotlight[0]) : undefined
    if (region && camera.width > 0) untrack(() => camera.follow(region.at, chart))
  })

  function choose(point: Point, mark: ProvinceId | undefined): void {
    const province = mark ?? regionAt([...chart.regions.values()], point)?.id
    if (onplace) {
      camera.steered = true
      onplace(point)
    } else if (province !== undefined) onpick?.(province)
  }

  function find(province: ProvinceId): void {
    const region = chart.regions.get(province)
    if (region) camera.visit(region.at, chart)
    if (province !== selected) onpick?.(province)
  }

  function ownersIn(id: ProvinceId): RegentId[] {
    const { holdings = [], routes = [] } = model.provinces.get(id) ?? {}
    return [...holdings, ...routes, ...(model.armies.get(id) ?? [])].map(({ regent }) => regent)
  }
</script>

<div class="atlas">
  <Viewport
    inert={tabular}
    {camera}
    {chart}
    home={homeSites}
    cursor={onplace ? 'crosshair' : hovered !== null && onpick ? 'pointer' : 'grab'}
    onchoose={choose}
    onpoint={(point) => (hovered = (point && regionAt(view.regions, point)?.id) ?? null)}
  >
    {#if background}
      <svg aria-hidden="true">
        <image
          href={background.url}
          width={background.width}
          height={background.height}
          transform={view.transform.toString()}
        />
      </svg>
    {/if}
    <Ground ground={{ model, view, washes, terrain, roads, trader, pickable: open, pictured }} />
    <svg role="group" aria-label="Provinces">
      <Outlines {view} kind="reach" provinces={new Set(reach)} />
      <Outlines {view} kind="highlighted" provinces={new Set([...highlighted, ...spotlight])} />
      <Outlines {view} kind="selected" provinces={new Set([selected])} />
      <Outlines {view} kind="hovered" provinces={new Set([hovered])} />
      {#if showsLey}<LeyLines {strands} {model} {view} />{/if}
      {#each plans as { path, label }, index (index)}
        <Course kind="plan" points={pointsAlong(path, model, view)} {label} />
      {/each}
      {#if draft}<Course kind="draft" points={pointsAlong(draft, model, view)} />{/if}
      {#if extents.armies !== 'none'}
        {#each marches as march, index (index)}<Route kind="plan" {march} {model} {view} />{/each}
      {/if}
      {#if draftMarch}<Route kind="draft" march={draftMarch} {model} {view} />{/if}
      <Sightings labels={labels.sightings} {model} {calendar} />
      {#each labels.realms as { name, at, size } (name)}
        <text class="lettering realm" x={at[0]} y={at[1] + size / 3} font-size={size} aria-hidden="true">
          {shortened(name)}
        </text>
      {/each}
      {#each labels.provinces as label (label.province.id)}
        {const { id } = $derived(label.province)}
        <ProvinceMark
          {label}
          {model}
          wash={washes.get(id) ?? null}
          access={access.get(id)}
          {showsLey}
          selected={id === selected}
          dimmed={open?.has(id) === false}
        />
      {/each}
      {#key spotlight}<Ripples points={pointsAlong(spotlight, model, view)} />{/key}
      {#key manoeuvres}
        {#each manoeuvres?.movements ?? [] as movement, index (index)}<Column {movement} {model} {view} />{/each}
        {#each manoeuvres?.battles ?? [] as battle, index (index)}<Clash {battle} {model} {view} />{/each}
      {/key}
      {#if onmove && chosen}
        <Handle
          at={chosen.at}
          {camera}
          ondrop={(to) => {
            camera.steered = true
            onmove(chosen.id, to)
          }}
        />
      {/if}
      {@render marks?.(camera)}
    </svg>
  </Viewport>
  <p class="readout" aria-live="polite">
    {#if hovered !== null}<span>
        <b>{model.where(hovered)}</b>
        {describeProvince(hovered, model, access.get(hovered))}
      </span>{/if}
  </p>
  {#if tabular}<MapTable {model} {ley} {access} pickable={open} onpick={(province) => onpick?.(province)} />{/if}
  <Controls {model} {camera} home={homeSites} bind:tabular bind:choices {extents} onfind={find}>
    {#snippet legend()}
      <Legend
        {model}
        {strands}
        {fullWar}
        washes={view.regions.flatMap(({ id }) => [
          washes.get(id) ?? null,
          ...ownersIn(id).map((owner) => liveryOf(owner, model)),
        ])}
        terrains={view.regions.flatMap(({ id }) => model.provinces.get(id)?.terrain ?? [])}
      />
    {/snippet}
  </Controls>
</div>

<style>
  .atlas {
    position: relative;
    height: 100%;
    min-height: 14rem;
    isolation: isolate;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .atlas .realm {
    fill: var(--map-ink);
    font-family: var(--font-display);
    letter-spacing: 0.1em;
  }

  .readout {
    position: absolute;
    inset: auto 3.5rem 0.6rem 0.6rem;
    margin: 0;
    font-size: 0.92rem;
    pointer-events: none;

    span {
      display: inline-block;
      padding: 0.15rem 0.6rem;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: var(--paper-raised);
    }
  }
</style>
