<!-- @component A live-action mage's phone: the figures at the top, and all that is pressed within a thumb's reach. -->
<script lang="ts">
  import { counted } from '@leyline/rules/words'
  import { onDestroy } from 'svelte'
  import { campaignPath } from '../../shell/address.svelte.ts'
  import { publicPath } from '../../shell/base.ts'
  import Notice from '../../shell/Notice.svelte'
  import { FLAG } from '../../storage/contents.ts'
  import { unsaved } from '../../storage/forgiving.ts'
  import { StoredValue } from '../../storage/local.ts'
  import Body from './Body.svelte'
  import Casting from './Casting.svelte'
  import './field.css'
  import { FieldClient } from './field-client.svelte.ts'
  import { manifestPath, takeFieldSeat } from './field-seat.ts'
  import News from './News.svelte'
  import { cacheForOffline } from './offline.ts'
  import Record from './Record.svelte'
  import Repertoire, { type CastSource } from './Repertoire.svelte'
  import TakeSeat from './TakeSeat.svelte'
  import Vitals from './Vitals.svelte'

  const VIEWS = ['Spells', 'Items', 'Body', 'Ledger'] as const

  const fieldSeat = takeFieldSeat(location.search)
  const client = fieldSeat && new FieldClient(fieldSeat)
  const night = new StoredValue('field/night', FLAG, matchMedia('(prefers-color-scheme: dark)').matches)
  let view = $state<(typeof VIEWS)[number]>('Spells')
  let source = $state.raw<CastSource | null>(null)
  let isCached = $state<boolean>()

  const signal = $derived.by(() => {
    if (!client) return ''
    const waiting = client.waiting.length > 0 ? `${counted(client.waiting.length, 'act')} to send` : ''
    if (client.status === 'denied') return `Link ended: ask for a new one. ${waiting}`
    if (client.status !== 'live') return `No signal. ${waiting}`
    if (waiting || isCached === undefined) return waiting
    return isCached && unsaved.size === 0 ? 'All sent. Ready for offline.' : 'All sent. Keep this page open.'
  })

  void cacheForOffline().then((cached) => (isCached = cached))
  onDestroy(() => client?.close())
</script>

<svelte:head>
  <title>{client?.me?.name ?? 'Spell book'}</title>
  {#if fieldSeat}<link rel="manifest" href={manifestPath(fieldSeat)} crossorigin="use-credentials" />{/if}
  <link rel="apple-touch-icon" href={publicPath('/icon-512.png')} />
  <meta name="theme-color" content={night.value ? '#000000' : '#ffffff'} />
</svelte:head>

{#if !client}
  <Notice title="No mage yet">
    Open your link, and then the field screen from your character’s card.<TakeSeat wanted={undefined} />
  </Notice>
{:else if !client.me}
  {#if client.status === 'denied'}
    <Notice title="Whose spell book?"><TakeSeat wanted={fieldSeat} /></Notice>
  {:else if client.status === 'live'}
    <Notice title="This browser plays no such mage">Open the link that your referee gave you.</Notice>
  {:else}
    <Notice busy title="Fetching the spell book">It needs signal this once.</Notice>
  {/if}
{:else}
  {const me = $derived(client.me)}
  <div class={['field-screen', { night: night.value }]}>
    <header>
      <h1>
        <a target="_self" href={campaignPath(client.fieldSeat.campaign, client.fieldSeat.seat, 'scenes')}>{me.name}</a>
      </h1>
      <span data-signal>{signal}</span>
    </header>
    <Vitals {me} at={client.now} />
    {#key source ?? view}
      <main>
        {#if !source && client.status === 'denied'}<TakeSeat wanted={fieldSeat} />{/if}
        {#if !source && view !== 'Ledger'}<News {client} {me} />{/if}
        {#if source}
          <Casting {client} {me} {source} onclose={() => (source = null)} />
        {:else if view === 'Body'}
          <Body {client} {me} bind:night={night.value} />
        {:else if view === 'Ledger'}
          <Record {client} {me} />
        {:else}
          <Repertoire {client} {me} ofItems={view === 'Items'} onpick={(picked) => (source = picked)} />
        {/if}
      </main>
    {/key}
    {#if !source}
      {const troubles = $derived(client.queue.length - client.waiting.length + me.petitions.length)}
      <nav aria-label="Pages">
        {#each VIEWS as each (each)}
          <button aria-pressed={each === view} onclick={() => (view = each)}>
            {each}{#if each === 'Ledger' && troubles > 0}<sup>{troubles}</sup>{/if}
          </button>
        {/each}
      </nav>
    {/if}
  </div>
{/if}
