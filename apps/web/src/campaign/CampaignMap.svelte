<!-- @component The map, fed with what this seat knows at the moment shown. -->
<script lang="ts">
  import { needsLayout, type LayOut } from '@leyline/chart'
  import type { ProvinceId } from '@leyline/rules/kernel'
  import { listOf } from '../forms/questions.ts'
  import { toldAt } from '../history/chronicle.ts'
  import Caption from '../live/Caption.svelte'
  import { Playback } from '../live/playback.svelte.ts'
  import { onResolution } from '../live/resolutions.svelte.ts'
  import KnownWorld from '../map/KnownWorld.svelte'
  import { NO_CHOICES } from '../map/overlays.ts'
  import LoadFailure from '../shell/LoadFailure.svelte'
  import { MAP_CHOICES } from '../storage/contents.ts'
  import { marchesShown } from '../war/courses.ts'
  import { manoeuvresBetween } from '../war/manoeuvres.ts'
  import type { Campaign } from './campaign.svelte.ts'

  const { campaign }: { campaign: Campaign } = $props()

  const playback = new Playback()
  let tabular = $state(false)

  const { sight, picking, map } = $derived(campaign)
  const choices = $derived(campaign.stored('map', MAP_CHOICES, NO_CHOICES))
  const plans = $derived(
    (sight ? campaign.book.page.orders : [])
      .map((order, index) => ({ path: listOf(order.path ?? order.in ?? order.at), label: `${index + 1}` }))
      .filter(({ path }) => path.length > 0),
  )
  const inTheNews = $derived(campaign.inPast ? toldAt(campaign)?.provinces : undefined)
  const following = $derived(campaign.inPast || playback.beat !== undefined)
  const marches = $derived(following ? [] : marchesShown(campaign))
  /** Numbers, so that nothing is acted out again when the history grows. */
  const [since, until] = $derived(
    campaign.inPast ? [campaign.moment, campaign.moment] : [playback.beat?.since, playback.beat?.n],
  )
  /** Undefined until those moments are held, and then always the same object. */
  const history = $derived(since && until ? campaign.recall((held) => (held.between(since, until), held)) : undefined)
  const manoeuvres = $derived(history && since && until ? manoeuvresBetween(history, since, until) : undefined)
  const world = $derived(
    campaign.recall((held) => playback.beat && held.gameAt(playback.beat.n).state) ?? campaign.state,
  )

  const isLoose = $derived(needsLayout(campaign.provinces))
  const layout = $derived<Promise<{ layOut: LayOut }> | { layOut?: never }>(
    isLoose ? import('@leyline/chart/layout') : {},
  )

  onResolution(
    () => campaign,
    (news) => playback.start(news, campaign.viewer),
  )

  $effect(() => {
    if (playback.running && (picking || tabular || campaign.inPast)) playback.stop()
  })

  function pick(province: ProvinceId): void {
    playback.stop()
    if (picking) picking.onpick(province)
    else campaign.selected = campaign.selected === province ? null : province
  }
</script>

<div class="board">
  {#await layout then { layOut }}
    <KnownWorld
      {layOut}
      {world}
      viewer={campaign.viewer}
      spotlight={inTheNews ?? playback.provinces}
      {following}
      {plans}
      {marches}
      {manoeuvres}
      draftMarch={picking?.march}
      reach={picking?.reach}
      bind:tabular
      bind:choices={choices.value}
      needed={picking?.needs}
      background={map && { ...map, url: campaign.api.mapUrl(map) }}
      selected={picking ? null : campaign.selected}
      pickable={picking?.pickable ?? null}
      highlighted={picking?.picked ?? campaign.pointedAt}
      draft={picking?.path ?? null}
      onpick={pick}
    />
  {:catch}<LoadFailure what="The map" />{/await}
  {#if playback.running}<Caption {playback} />{/if}
  {#if picking}<p role="status">
      {#if picking.note}<b>{picking.note}</b>{/if}{picking.prompt}
    </p>{/if}
</div>

<style>
  .board {
    position: relative;
    min-height: 0;
    overflow: hidden;
    isolation: isolate;
  }

  p {
    position: absolute;
    top: 0.5rem;
    left: 0.6rem;
    width: max-content;
    max-width: calc(100% - 22rem);
    padding: 0.1rem 0.8rem;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.95rem;
    text-align: center;
    pointer-events: none;
  }

  b {
    display: block;
  }

  @media (width < 70rem) {
    p {
      inset: auto auto 0.4rem 0.4rem;
      max-width: calc(100% - 4rem);
      font-size: 0.85rem;
      line-height: 1.25;
    }
  }
</style>
