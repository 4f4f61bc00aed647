<!-- @component The spectators' map, without its armies, and with one regent's lands marked. -->
<script lang="ts">
  import { layOut } from '@leyline/chart/layout'
  import type { RecruitingApi } from '@leyline/client'
  import { SPECTATOR } from '@leyline/rules/kernel'
  import type { Province } from '@leyline/rules/world'
  import Atlas from '../map/Atlas.svelte'
  import LoadFailure from '../shell/LoadFailure.svelte'

  const { api, regent }: { api: RecruitingApi; regent: string | null } = $props()

  const atlas = $derived(api.atlas())

  function isTheirs({ ruler, holdings }: Province): boolean {
    return regent !== null && (ruler === regent || holdings.some((holding) => holding.regent === regent))
  }
</script>

<div>
  {#await atlas then { scenery, ...world }}
    <Atlas
      {...world}
      {layOut}
      armies={[]}
      reader={SPECTATOR}
      background={scenery && { ...scenery, url: api.sceneryUrl(scenery.version) }}
      highlighted={world.provinces.filter(isTheirs).map(({ id }) => id)}
    />
  {:catch}
    <LoadFailure what="The map" />
  {/await}
</div>

<style>
  div {
    position: relative;
    height: min(30rem, 85vw, 70dvh);
    overflow: hidden;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    isolation: isolate;
  }
</style>
