<script lang="ts">
  import { holdingOf, holdingTypesOf, isPresent, type Province, type Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import HoldingTerm from '../glossary/HoldingTerm.svelte'
  import Term from '../glossary/Term.svelte'
  import Section from '../shell/Section.svelte'

  const { campaign, sight }: { campaign: Campaign; sight: Sight } = $props()

  const lands = $derived([...sight.lands(), ...sight.conquests().filter((land) => !isPresent(land, sight.me.id))])
  const types = $derived(
    holdingTypesOf(sight.ruleset).filter((type) => lands.some((province) => holdingOf(province, sight.me.id, type))),
  )

  function standingOf({ ruler, occupier, loyalty }: Province): string[] {
    const { id } = sight.me
    if (occupier === id) return ['occupied by you']
    if (ruler !== id) return []
    return [occupier === null ? 'ruled' : `occupied by ${campaign.nameOf(occupier)}`, `${loyalty} loyalty`]
  }
</script>

<Section title="Lands and holdings">
  {#if lands.length > 0}
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th>Province, <Term of="level">level/magic</Term></th>
            {#each types as type (type)}<th class="number"><HoldingTerm ruleset={sight.ruleset} {type} /></th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each lands as province (province.id)}
            <tr>
              <td>
                <button class="link" onclick={() => (campaign.selected = province.id)}>{province.name}</button>
                <span class="fine">
                  {[`${province.level}/${province.magic}`, ...standingOf(province)].join(', ')}
                </span>
              </td>
              {#each types as type (type)}
                {const holding = $derived(holdingOf(province, sight.me.id, type))}
                <td class="number">
                  {#if holding?.contested}<span class="badge error"><Term of="contested">contested</Term></span>{/if}
                  {holding?.level}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else}
    <p class="empty">No province and no holding. Create a holding to gain a foothold.</p>
  {/if}
</Section>
