<!-- @component Every regent, order or holding, to sort and to search. Only one page of rows is drawn. -->
<script lang="ts">
  import { counted } from '@leyline/rules/words'
  import { address, campaignPath } from '../../shell/address.svelte.ts'
  import { folded } from '../../shell/search.ts'
  import Switch from '../../shell/Switch.svelte'
  import type { DrawerProps } from '../desk.svelte.ts'
  import { compareCells, DESK_TABLES, type TableCell } from './tables.ts'

  const { campaign }: DrawerProps = $props()

  const PAGE = 100
  const VIEWS = Object.keys(DESK_TABLES)

  let filter = $state('')
  let sorting = $state.raw({ column: 0, direction: 1 })
  let wanted = $state(0)

  const view = $derived(VIEWS.find((each) => each === address.param('table')) ?? 'Regents')
  const { columns, rows } = $derived(DESK_TABLES[view]?.(campaign.state) ?? { columns: [], rows: [] })
  const texts = $derived(rows.map((cells) => folded(cells.map(({ text }) => text).join(' '))))
  const sought = $derived(folded(filter).split(' ').filter(Boolean))
  const found = $derived(
    sought.length === 0 ? rows : rows.filter((_, row) => sought.every((word) => texts[row]?.includes(word))),
  )
  const sorted = $derived(
    found.toSorted((a, b) => sorting.direction * compareCells(a[sorting.column], b[sorting.column])),
  )
  const last = $derived(Math.max(0, Math.ceil(sorted.length / PAGE) - 1))
  const page = $derived(Math.min(wanted, last))

  const isFigure = (column: number): boolean => rows[0]?.[column]?.figure !== undefined && columns[column] !== 'For'

  function show(table: string): void {
    address.setParam('table', table)
    sorting = { column: 0, direction: 1 }
    wanted = 0
  }

  /** Figures begin with the greatest. */
  function sortBy(column: number): void {
    sorting = { column, direction: column === sorting.column ? -sorting.direction : isFigure(column) ? -1 : 1 }
    wanted = 0
  }

  function pathOf(link: NonNullable<TableCell['link']>): string {
    return 'page' in link ? campaign.pageOf(link.page) : campaignPath(campaign.id, link.seat, 'orders')
  }
</script>

<div class="row">
  <Switch views={VIEWS} bind:view={() => view, show} />
  <input type="search" aria-label="Filter the rows" placeholder="Filter the rows" bind:value={filter} />
  <span class="fine" role="status">{counted(sorted.length, 'row')}</span>
  {#if last > 0}
    <button class="small" data-repeats disabled={page === 0} onclick={() => (wanted = page - 1)}>Previous</button>
    <span>Page {page + 1} of {last + 1}</span>
    <button class="small" data-repeats disabled={page === last} onclick={() => (wanted = page + 1)}>Next</button>
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="scrolls" tabindex="0">
  <table aria-label={view}>
    <thead data-repeats>
      <tr>
        {#each columns as title, column (title)}
          {const order = $derived(
            column === sorting.column ? (sorting.direction > 0 ? 'ascending' : 'descending') : undefined,
          )}
          <th class={{ number: isFigure(column) }} aria-sort={order}>
            <button class="link" onclick={() => sortBy(column)}>{title}</button><span aria-hidden="true">
              {order && (order === 'ascending' ? ' ▴' : ' ▾')}
            </span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sorted.slice(page * PAGE, (page + 1) * PAGE) as cells, row (row)}
        <tr>
          {#each cells as { text, link }, column (column)}
            <td class={{ number: isFigure(column) }}>
              {#if link}<a href={pathOf(link)}>{text}</a>{:else}{text}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  input {
    flex: 1;
    min-width: 8rem;
    max-width: 22rem;
  }

  table {
    width: 100%;
    min-width: 48rem;
  }

  th {
    white-space: nowrap;

    button {
      color: inherit;
      font: inherit;
      text-decoration: none;
    }
  }
</style>
