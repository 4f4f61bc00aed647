<script lang="ts">
  import CampaignPage from './campaign/CampaignPage.svelte'
  import Definition from './glossary/Definition.svelte'
  import Join from './home/Join.svelte'
  import { address } from './shell/address.svelte.ts'
  import DeferredPage from './shell/DeferredPage.svelte'
  import Notice from './shell/Notice.svelte'
  import UnreadableNotice from './storage/UnreadableNotice.svelte'

  const [page, id, viewer, tabId] = $derived(address.parts)
  const token = $derived(address.url.hash.slice(1))
</script>

<svelte:window onpopstate={address.follow} onclick={address.intercept} />

<svelte:boundary>
  {#if page === undefined}
    <DeferredPage title="Leyline" load={() => import('./home/Home.svelte')} />
  {:else if page === 'join'}
    {#key token}<Join {token} />{/key}
  {:else if page === 'pair'}
    <DeferredPage title="Open your seat here" load={() => import('./devices/PairPage.svelte')} />
  {:else if page === 'account'}
    <DeferredPage title="Your account" load={() => import('./accounts/AccountPage.svelte')} />
  {:else if page === 'new'}
    <DeferredPage title="A new campaign" load={() => import('./world/NewCampaign.svelte')} />
  {:else if page === 'p'}
    <DeferredPage title="Finding the campaign" load={() => import('./recruiting/FrontPage.svelte')} />
  {:else if page === 'application'}
    <DeferredPage title="Finding your application" load={() => import('./recruiting/ApplicationPage.svelte')} />
  {:else if page === 'field'}
    <DeferredPage title="Opening the spell book" load={() => import('./scenes/field/FieldPage.svelte')} />
  {:else if page === 'c' && id && viewer}
    {#key `${id}/${viewer}`}<CampaignPage {id} {viewer} {tabId} />{/key}
  {:else}
    <Notice title="Off the edge of the map">There is no page at this address.</Notice>
  {/if}

  {#snippet failed(error)}
    <Notice title="This page could not be drawn">
      <p>Nothing is lost: your orders are on the server, and what you typed is kept in this browser.</p>
      <p><code>{error}</code></p>
      <button onclick={() => location.reload()}> Reload </button>
    </Notice>
  {/snippet}
</svelte:boundary>
<Definition />
<UnreadableNotice />
