<!-- @component The spells that a mage can cast by himself, or else his items and their spells. -->
<script lang="ts" module>
  import { liveAction, spellsIn, titled } from '@leyline/scenes'

  /** A spell, and the item that it is cast from, if any. */
  export interface CastSource {
    readonly spell: liveAction.MageSpell
    readonly from?: string
    readonly item?: liveAction.MageItem
  }
</script>

<script lang="ts">
  import type { FieldClient } from './field-client.svelte.ts'

  interface Props {
    client: FieldClient
    me: liveAction.Mage
    ofItems: boolean
    onpick: (source: CastSource) => void
  }

  const { client, me, ofItems, onpick }: Props = $props()

  const book = $derived(spellsIn<liveAction.MageSpell>(client.state.stage, 'live-action'))
  const items = $derived(ofItems ? Object.entries(me.items) : [])
  const sources = $derived<CastSource[]>(
    ofItems
      ? items.flatMap(([from, item]) =>
          book.filter(({ id }) => liveAction.spellsInItem(item).includes(id)).map((spell) => ({ spell, from, item })),
        )
      : book.filter(({ school, level }) => level <= (me.schools[school] ?? 0)).map((spell) => ({ spell })),
  )
  const components = $derived(items.filter(([, { kind }]) => kind === 'component').map(([id]) => titled(id)))
</script>

{#if me.last && !ofItems}<p class="boxed" role="status">{me.last.text}</p>{/if}
{#if components.length > 0}<p>Components: {components.join(', ')}</p>{/if}
{#each items as [from, item] (from)}
  {#if item.kind === 'ritual'}
    {const objection = $derived(client.objection({ do: 'ritual', from }))}
    <div class="boxed stack">
      <p><b>{titled(from)}.</b> {item.text} {item.conditions}</p>
      {#if objection}<p>{objection}</p>
      {:else}<button onclick={() => client.perform({ do: 'ritual', from })}>Ask the referee to oversee it</button>{/if}
    </div>
  {/if}
{/each}
{#each sources as source (JSON.stringify([source.from, source.spell.id]))}
  {const { spell, from, item } = $derived(source)}
  <button class="spell" onclick={() => onpick(source)}>
    <span>
      {spell.name}
      <small>
        {from === undefined ? titled(spell.school) : titled(from)}{item?.kind === 'wand'
          ? ` (${item.charges} left)`
          : ''} ·
        {spell.range === 'touch' ? 'touch' : 'tag bag'}
      </small>
    </span>
    <span class="cost">{liveAction.costOf(spell, item)}<span class="visually-hidden">power</span></span>
  </button>
{:else}
  {#if items.length === 0}<p class="empty">Nothing here.</p>{/if}
{/each}

<style>
  .spell {
    position: relative;
    justify-content: space-between;
    text-align: left;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .cost {
    padding-inline: 0.4rem;
    font-size: 1.6rem;
  }
</style>
