<!-- @component Realms, and who plays each. -->
<script lang="ts">
  import type { RealmListing } from '@leyline/protocol'
  import { counted } from '@leyline/rules/words'
  import type { Snippet } from 'svelte'
  import { localTime } from '../clock/times.ts'
  import LongList from '../world/LongList.svelte'

  interface Props {
    realms: readonly RealmListing[]
    /** Takes the place of the word on who plays it. */
    action?: Snippet<[RealmListing]> | undefined
  }

  const { realms, action }: Props = $props()

  const WORDS = { played: 'Taken', promised: 'Promised', vacant: 'Vacant', withheld: 'Not on offer' }
  const CASTERS = { arcane: 'Wizard', divine: 'Priest' }

  function extentOf({ caster, provinces, holdings }: RealmListing): string {
    const lands = [provinces > 0 && counted(provinces, 'province'), holdings > 0 && counted(holdings, 'holding')]
    return [caster && CASTERS[caster], ...lands].filter(Boolean).join(' · ')
  }
</script>

<LongList items={realms} first={12} keyOf={({ seat }) => seat} textOf={({ name, player }) => `${name} ${player ?? ''}`}>
  {#snippet each(realm)}
    <div class="spread">
      <span>
        <span class="swatch" style:background={realm.colour}></span>
        <b>{realm.name}</b><br /><span class="fine">{extentOf(realm)}</span>
      </span>
      <span class="who">
        {#if action}
          {@render action(realm)}
        {:else if realm.player}
          {realm.player}
        {:else}
          <span class="empty">{WORDS[realm.status]}</span>
        {/if}
      </span>
    </div>
    {#if realm.standIn}
      <span class="fine">{realm.standIn.name} stands in until {localTime(Date.parse(realm.standIn.until))}</span>
    {/if}
  {/snippet}
</LongList>

<style>
  .who {
    flex: none;
    max-width: 45%;
    text-align: right;
  }
</style>
