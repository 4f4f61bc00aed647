<script lang="ts">
  import { attributeEntries, attributesExcept, PROVINCE_ATTRIBUTES } from '@leyline/rules/attributes'
  import { nameSchema } from '@leyline/rules/kernel'
  import { SvelteSet } from 'svelte/reactivity'
  import { holds } from '../../shell/search.ts'
  import { changeProvince } from '../model/edits.ts'
  import AttributeInput from './AttributeInput.svelte'
  import type { EditorState } from './editor-state.svelte.ts'
  import TextInput from './TextInput.svelte'

  const { editor }: { editor: EditorState } = $props()

  const PAGE = 50
  /** The realm stands beside the name, and what is seldom set is left to the province's form. */
  const COLUMNS = attributeEntries({
    realm: PROVINCE_ATTRIBUTES.realm,
    ...attributesExcept(
      PROVINCE_ATTRIBUTES,
      'realm',
      'loyalty',
      'occupier',
      'besieger',
      'castle',
      'road',
      'palace',
      'shipyard',
      'seaport',
      'attitudes',
    ),
  })
  const HEADINGS = ['Province', ...COLUMNS.map(([, { label }]) => label), 'Holdings', 'Borders', 'More']

  let filter = $state('')
  let wanted = $state(0)
  /** A row that is worked on stays until the filter is changed, even if it stops matching. */
  const visited = new SvelteSet<symbol>()
  const keyOf = (id: string): symbol => editor.identities.provinces.of(id)

  const { provinces, regents } = $derived(editor.world)
  const rows = $derived(
    provinces.filter(({ id, name, realm }) => visited.has(keyOf(id)) || holds(`${name} ${realm ?? ''}`, filter)),
  )
  const last = $derived(Math.max(0, Math.ceil(rows.length / PAGE) - 1))
  const page = $derived(Math.min(wanted, last))
</script>

<div class="row bar">
  <input
    type="search"
    aria-label="Filter by name or realm"
    placeholder="Filter by name or realm"
    bind:value={filter}
    oninput={() => visited.clear()}
  />
  <button type="button" class="small" onclick={() => editor.add(null)}>Add a province</button>
  {#if last > 0}
    <button type="button" class="small" data-repeats disabled={page === 0} onclick={() => (wanted = page - 1)}>
      Previous
    </button>
    <span>Page {page + 1} of {last + 1}</span>
    <button type="button" class="small" data-repeats disabled={page === last} onclick={() => (wanted = page + 1)}>
      Next
    </button>
  {/if}
</div>
<div class="sheet">
  <table>
    <thead>
      <tr>
        {#each HEADINGS as heading (heading)}<th>
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(page * PAGE, (page + 1) * PAGE) as province (keyOf(province.id))}
        {const { id, holdings, borders, sea } = $derived(province)}
        <tr class={{ selected: id === editor.selected }} onfocusin={() => visited.add(keyOf(id))}>
          <td>
            <TextInput
              bare
              label="Name of {id}"
              schema={nameSchema}
              value={province.name}
              onenter={(to) => editor.renameProvince(id, to)}
            />
          </td>
          {#each COLUMNS as [key, attribute] (key)}
            <td>
              <AttributeInput
                bare
                {attribute}
                homebrew={editor.homebrew}
                {regents}
                label="{attribute.label} of {id}"
                value={province[key]}
                onenter={(value) => editor.edit(changeProvince(id, { [key]: value }))}
              />
            </td>
          {/each}
          <td>{holdings.length}</td>
          <td>
            {#if borders.length + sea.length === 0}<span class="badge warning">None</span>{:else}{borders.length +
                sea.length}{/if}
          </td>
          <td>
            <button type="button" class="small" aria-label="Open {id}" onclick={() => editor.open(id)}>Open</button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .bar {
    padding: 0.4rem;
  }

  .sheet {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }

  table {
    min-width: 52rem;
  }

  th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--paper-raised);
  }

  td {
    padding: 0.15rem 0.25rem;
  }

  .selected {
    background: var(--paper-sunk);
  }
</style>
