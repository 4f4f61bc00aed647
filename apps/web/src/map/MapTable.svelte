<!-- @component The map as a table: all that it draws, in words. -->
<script lang="ts">
  import { nounOf } from '@leyline/rules/homebrew'
  import type { ProvinceId } from '@leyline/rules/kernel'
  import { listed } from '@leyline/rules/words'
  import Term from '../glossary/Term.svelte'
  import { holds } from '../shell/search.ts'
  import { detailsOf, linesInWords } from './describe.ts'
  import type { MapModel } from './model.ts'
  import type { LeyView } from './props.ts'

  interface Props {
    model: MapModel
    ley: readonly LeyView[]
    access: ReadonlyMap<ProvinceId, number>
    /** While an order is being given, only these are listed. */
    pickable: ReadonlySet<ProvinceId> | null
    onpick: (province: ProvinceId) => void
  }

  const { model, ley, access, pickable, onpick }: Props = $props()

  const A_PAGE = 100

  let sought = $state('')
  let most = $state(A_PAGE)

  const rows = $derived(
    [...model.provinces.values()]
      .filter(({ id }) => pickable?.has(id) !== false)
      .map((province) => ({
        province,
        ruler: province.ruler ? model.nameOf(province.ruler) : 'Unruled',
        details: [
          nounOf(model, 'terrains', province.terrain),
          `${province.loyalty} loyalty`,
          ...detailsOf(province, model, access.get(province.id)),
          ...(province.road ? ['a road'] : []),
          ...province.routes.map(({ regent, to }) => `${model.nameOf(regent)}’s trade route to ${model.where(to)}`),
        ].join(' · '),
      }))
      .sort((a, b) => a.province.name.localeCompare(b.province.name)),
  )
  const found = $derived(
    rows.filter(({ province, ruler, details }) =>
      holds(`${province.name} ${province.realm ?? ''} ${ruler} ${details}`, sought),
    ),
  )
  const lines = $derived(linesInWords(ley, model))
</script>

<section aria-label="The map as a table">
  <input type="search" aria-label="Filter the table" placeholder="Filter the table" bind:value={sought} />
  <div class="stack">
    <table>
      <thead>
        <tr><th>Province, <Term of="level">level/magic</Term></th><th>Ruler, holdings and armies</th></tr>
      </thead>
      <tbody>
        {#each found.slice(0, most) as { province, ruler, details } (province.id)}
          {const neighbours = $derived([
            ...province.borders.map(model.where),
            ...province.sea.map(({ to }) => `${model.where(to)} by sea`),
          ])}
          <tr>
            <th scope="row">
              <button class="link" onclick={() => onpick(province.id)}>{province.name}</button>
              {province.level}/{province.magic}
            </th>
            <td>
              <b>{ruler}</b> · {details}
              {#if neighbours.length > 0}<div class="muted">Borders {listed(neighbours)}</div>{/if}
            </td>
          </tr>
        {:else}
          <tr><td colspan="2" class="empty">No province fits.</td></tr>
        {/each}
      </tbody>
    </table>
    {#if found.length > most}<button onclick={() => (most += A_PAGE)}>Show more provinces</button>{/if}
    {#if lines.length > 0}
      <ul aria-label="Ley lines and sightings">
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
    {/if}
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--paper);
    font-size: 0.92rem;
  }

  input {
    width: min(16rem, 100% - 8rem);
    min-height: 1.75rem;
    margin: 0.6rem;
    padding-block: 0;
  }

  .stack {
    overflow-y: auto;
  }

  th,
  td {
    vertical-align: baseline;
  }

  th:first-child {
    width: 25%;
  }
</style>
