<!-- @component The trade routes that start in a province. Each belongs to one of its guilds. -->
<script lang="ts">
  import type { RegentId } from '@leyline/rules/kernel'
  import type { Province } from '@leyline/rules/world'
  import Chip from '../../shell/Chip.svelte'
  import { changeProvince } from '../model/edits.ts'
  import { nameOf } from '../model/world.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import ProvinceBox from './ProvinceBox.svelte'

  const { editor, province }: { editor: EditorState; province: Province } = $props()

  const { id, holdings, routes } = $derived(province)
  const routesOf = (trader: RegentId): Province['routes'] => routes.filter(({ regent }) => regent === trader)
  const hasGuild = (trader: RegentId): boolean =>
    holdings.some(({ type, regent }) => type === 'guild' && regent === trader)

  function set(changed: Province['routes']): void {
    editor.edit(changeProvince(id, { routes: changed }))
  }
</script>

<fieldset class="stack">
  <legend>Trade routes</legend>
  {#each editor.world.regents.filter((regent) => hasGuild(regent.id) || routesOf(regent.id).length > 0) as trader (trader.id)}
    {const own = $derived(routesOf(trader.id))}
    <div class="row" role="group" aria-label="Routes of {nameOf(trader)}">
      {nameOf(trader)}
      {#each own as route (route)}
        <Chip
          text={route.to}
          label="the route to {route.to}"
          onremove={() => set(routes.filter((other) => other !== route))}
        />
      {/each}
      <ProvinceBox
        label="Add a route to…"
        provinces={editor.world.provinces.filter((other) => other.id !== id && !own.some(({ to }) => to === other.id))}
        onchoose={(to) => set([...routes, { regent: trader.id, to }])}
      />
    </div>
  {:else}
    <p class="empty">A route needs a guild here.</p>
  {/each}
</fieldset>
