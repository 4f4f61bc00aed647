<script lang="ts">
  import { druid, spellsIn, titled } from '@leyline/scenes'
  import { TEXT } from '../../storage/contents.ts'
  import Choose from '../Choose.svelte'
  import Gauge from '../Gauge.svelte'
  import { byName } from '../options.ts'
  import type { PanelProps } from '../panels.ts'
  import Calls from './Calls.svelte'
  import Runes from './Runes.svelte'
  import Working from './Working.svelte'

  const { campaign, me }: PanelProps<druid.Druid> = $props()

  const spells = $derived(
    spellsIn<druid.DruidSpell>(campaign.state.stage, 'druid').filter(({ id }) => Object.hasOwn(me.spells, id)),
  )
  const chosen = $derived(campaign.stored(`druid-spell/${me.id}`, TEXT, ''))
  const id = $derived(chosen.value || me.circle?.spell)
  const spell = $derived(spells.find((each) => each.id === id) ?? spells[0])
  const spellId = $derived(spell?.id)
  const figures = (table: object): string[] => Object.entries(table).map(([key, figure]) => `${titled(key)} ${figure}`)
  const goods = $derived([...Object.keys(me.items).map(titled), ...figures(me.materials)])
</script>

<div class="row">
  <Gauge label="END" value={me.end} most={me.maxEnd} />
  <Gauge label="HITS" value={me.hits} most={me.maxHits} />
  <Gauge label="STUN" value={me.stun ?? 0} most={me.maxStun} />
</div>
<p class="fine">
  {titled(me.calling)}. {figures({ intelligence: me.intelligence, ...me.skills }).join(', ')}.
  {#if goods.length > 0}Carries: {goods.join(', ')}.{/if}
</p>
<Calls {campaign} {me} />
{#if spell}
  <div class="row">
    <Choose label="Spell" options={byName(spells)} bind:value={() => spellId, (id = '') => (chosen.value = id)} />
  </div>
  {#key spellId}<Working {campaign} {me} {spell} />{/key}
{:else}
  <p class="empty">{me.name} knows no spell, but may help with another’s.</p>
{/if}
<Runes {campaign} {me} />
