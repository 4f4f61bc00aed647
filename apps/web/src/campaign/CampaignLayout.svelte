<!-- @component A loaded campaign: the map beside the open tab, or above it on a phone. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { SvelteMap } from 'svelte/reactivity'
  import Timeline from '../history/Timeline.svelte'
  import Absence from '../live/Absence.svelte'
  import Announcer from '../live/Announcer.svelte'
  import { Bookmark } from '../live/bookmark.svelte.ts'
  import { Inbox } from '../notifications/inbox.svelte.ts'
  import Toasts from '../notifications/Toasts.svelte'
  import { linkerOf, namedIn, provideLinker } from '../pages/links.ts'
  import Banners from './Banners.svelte'
  import type { Campaign } from './campaign.svelte.ts'
  import CampaignHeader from './CampaignHeader.svelte'
  import CampaignMap from './CampaignMap.svelte'
  import DeferredPanel from './DeferredPanel.svelte'
  import ProvinceCard from './ProvinceCard.svelte'
  import TabLink from './TabLink.svelte'
  import { groupsOf, tabsOf, type Tab } from './tabs.ts'

  /** Its children are shown among the banners. */
  const { campaign, tabId, children }: { campaign: Campaign; tabId: string | undefined; children?: Snippet } = $props()

  const tabs = $derived(tabsOf(campaign))
  const tab = $derived(tabs.find(({ id }) => id === tabId) ?? tabs[0])
  const groups = $derived(tab ? groupsOf(campaign, tab) : [])
  const group = $derived(groups.find((each) => tab && each.tabs.includes(tab)))
  /** A group opens where it was left. */
  const lastOpen = new SvelteMap<string, Tab>()
  const province = $derived(
    campaign.picking ? undefined : campaign.provinces.find(({ id }) => id === campaign.selected),
  )
  const isAwaited = $derived(
    campaign.canAct && !campaign.state.review.isOpen && campaign.state.waiting.has(campaign.viewer),
  )
  /** The map comes back while a form asks for a province. */
  const isWide = $derived(
    tab?.wide || (campaign.isMapPutAway && !campaign.picking) || campaign.state.provinces.isEmpty(),
  )
  const bookmark = new Bookmark(untrack(() => campaign))
  let main = $state<HTMLElement>()
  const inbox = new Inbox(untrack(() => campaign))
  let mapEnlarged = $state(false)

  /** As text, so that the linker is made anew only when a name changes. */
  const names = $derived(JSON.stringify(namedIn(campaign.state, campaign.viewer)))
  const linker = $derived(linkerOf(JSON.parse(names) as ReturnType<typeof namedIn>, (about) => campaign.pageOf(about)))
  provideLinker((text) => linker(text))

  $effect(() => {
    if (group && tab) lastOpen.set(group.title, tab)
  })
</script>

<svelte:head>
  <title>{inbox.badge}{isAwaited ? '● ' : ''}{campaign.state.name} · {campaign.seatName}</title>
</svelte:head>

<Toasts {campaign} {inbox} />

{#if tab}
  <div class={['layout', { mapless: !tab.withMap, wide: isWide, enlarged: mapEnlarged }]}>
    <div class="top">
      <button class="skip" onclick={() => main?.focus()}>Skip the tabs</button>
      <CampaignHeader {campaign} tab={tab.id} />
      <Announcer {campaign} />
      <Banners {campaign} tab={tab.id} />
      {@render children?.()}
    </div>
    <nav class="tabs groups" aria-label="Views">
      {#each groups as { title, tabs } (title)}
        <TabLink
          {campaign}
          {title}
          {tabs}
          to={tabs.find((each) => each === lastOpen.get(title)) ?? tabs[0]}
          open={tab}
        />
      {/each}
    </nav>
    <div class="panel" {@attach (panel) => tab && panel.scrollTo(0, 0)}>
      {#if group && group.tabs.length > 1}
        <nav class="tabs within" aria-label={group.title}>
          {#each group.tabs as to (to.id)}<TabLink {campaign} title={to.title} {to} open={tab} />{/each}
        </nav>
      {/if}
      {#key tab}
        <main class="stack" tabindex="-1" bind:this={main}>
          <svelte:boundary>
            {#if bookmark.missed && tab === tabs[0]}
              <Absence {campaign} missed={bookmark.missed} onread={() => (bookmark.missed = null)} />
            {/if}
            <DeferredPanel {campaign} load={tab.load} />
            {#snippet failed(error, reset)}
              <p class="notice error" role="alert">
                This view could not be drawn ({error}). Your saved orders are safe.
              </p>
              <button onclick={reset}>Try again</button>
            {/snippet}
          </svelte:boundary>
        </main>
      {/key}
    </div>
    <section class="map" aria-label="Map and timeline">
      <CampaignMap {campaign} />
      {#if tab.id === 'history' || campaign.inPast}<Timeline {campaign} />{/if}
      <button
        class="grip quiet"
        aria-label={mapEnlarged ? 'Shrink the map' : 'Enlarge the map'}
        onclick={() => (mapEnlarged = !mapEnlarged)}
      ></button>
    </section>
    {#if province}<aside><ProvinceCard {campaign} {province} /></aside>{/if}
  </div>
{/if}

<style>
  .layout {
    --side: clamp(25rem, 33vw, 34rem);

    display: grid;
    grid-template: 'top top' auto 'map tabs' auto 'map panel' minmax(0, 1fr) / minmax(0, 1fr) var(--side);
    height: 100dvh;
  }

  .layout.wide {
    grid-template: 'top' auto 'tabs' auto 'panel' minmax(0, 1fr) / minmax(0, 1fr);
  }

  .wide .map {
    display: none;
  }

  .top {
    grid-area: top;
  }

  .map {
    display: grid;
    grid-area: map;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .panel {
    grid-area: panel;
    border-left: 1px solid var(--rule-strong);
    position: relative;
    overflow-y: auto;
  }

  main {
    grid-auto-rows: max-content;
    gap: 1.2rem;
    padding: 0.9rem 1rem 2rem;
  }

  aside {
    z-index: 1;
    grid-area: panel;
    align-self: end;
    max-height: 100%;
    overflow-y: auto;
    border-top: 3px double var(--rule-strong);
    border-left: 1px solid var(--rule-strong);
    background: var(--paper-raised);
    box-shadow: 0 -6px 18px #0003;
  }

  .groups {
    grid-area: tabs;
    border-bottom-color: var(--rule-strong);
    border-left: 1px solid var(--rule-strong);
    background: var(--paper-raised);
  }

  .within {
    font-size: 0.95rem;
  }

  .wide .groups,
  .wide .panel {
    border-left: 0;
  }

  /* The tabs stay where they are when a panel takes the whole width. */
  @media (width >= 52rem) {
    .wide nav {
      padding-left: calc(100% - var(--side));
    }
  }

  .grip {
    display: none;
  }

  @media (width < 52rem) {
    .layout {
      grid-template: 'top' auto 'map' auto 'tabs' auto 'panel' minmax(0, 1fr) / minmax(0, 1fr);
    }

    .map {
      grid-template-rows: max(14rem, 37dvh);
    }

    .enlarged .map {
      grid-template-rows: max(14rem, 62dvh);
    }

    .mapless .map {
      display: none;
    }

    main {
      padding-inline: var(--gap);
    }

    .groups,
    .panel,
    aside {
      border-left: 0;
    }

    .grip {
      display: flex;
      min-height: 1.5rem;
      border-radius: 0;
    }

    .grip::before {
      width: 2.5rem;
      border-top: 4px double var(--rule-strong);
      content: '';
    }
  }
</style>
