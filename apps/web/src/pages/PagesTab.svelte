<!-- @component One search for every regent, domain, province, holding and unit, and the page that lies open. -->
<script lang="ts">
  import { isKnownTo, subjectKey } from '@leyline/rules/story'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { address } from '../shell/address.svelte.ts'
  import LongList from '../world/LongList.svelte'
  import Annals from './Annals.svelte'
  import { indexOf, searcherOf, subjectNamed, type IndexEntry } from './entries.ts'
  import Page from './Page.svelte'

  const { campaign }: TabProps = $props()

  const EXCERPT = 140
  let typed = $state('')

  const about = $derived(subjectNamed(address.param('page')))
  const entries = $derived(indexOf(campaign.state, campaign.viewer, campaign.provinces))
  const search = $derived(searcherOf(entries))
  const found = $derived(typed.trim() === '' ? null : search(typed))
  const regents = $derived(entries.filter(({ kind }) => kind === 'regent'))
</script>

{#snippet line({ about, title, kind, text }: IndexEntry)}
  {#if about}<a href={campaign.pageOf(about)} onclick={() => (typed = '')}>{title}</a>{:else}<b>{title}</b>{/if}
  <span class="fine">· {kind}</span>
  {#if text}<div class="fine">{about && text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text}</div>{/if}
{/snippet}

<input
  type="search"
  aria-label="Find anything"
  placeholder="Find a regent, province, holding or unit"
  bind:value={typed}
/>
{#if found}
  <div><LongList items={found} first={30} each={line} /></div>
  {#if found.length === 0}<p class="empty">Nothing that you know of fits.</p>{/if}
{:else if about && isKnownTo(campaign.state, campaign.viewer, about)}
  {#key subjectKey(about)}<Page {campaign} {about} />{/key}
{:else}
  {#if about}<p class="notice">You know of no such {about.kind}.</p>{/if}
  <div><LongList items={regents} first={30} each={line} /></div>
  <Annals view={campaign} />
{/if}
