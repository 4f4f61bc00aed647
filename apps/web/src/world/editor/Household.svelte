<!-- @component A regent's lieutenants, items and assets, and his taxes and claims wherever he makes no exception. -->
<script lang="ts">
  import { named } from '@leyline/rules/kernel'
  import { TAX_RATES } from '@leyline/rules/world'
  import Chip from '../../shell/Chip.svelte'
  import { changeRegent } from '../model/edits.ts'
  import type { WorldRegent } from '../model/world.ts'
  import Dropdown from './Dropdown.svelte'
  import type { EditorState } from './editor-state.svelte.ts'
  import NameList from './NameList.svelte'
  import ProvinceBox from './ProvinceBox.svelte'

  const { editor, regent }: { editor: EditorState; regent: WorldRegent } = $props()

  const { id, lieutenants, items, taxes, claims, assets = [] } = $derived(regent)
  const kinds = $derived(Object.keys(editor.homebrew.assets))
  const titleOf = (asset: string): string => named(editor.homebrew.assets, asset)?.title ?? asset
  let chosen = $state<string>()
  const kind = $derived(kinds.find((each) => each === chosen) ?? kinds[0])

  function change(to: Partial<WorldRegent>): void {
    editor.edit(changeRegent(id, to))
  }
</script>

<details>
  <summary>Lieutenants, items and taxes</summary>
  <div class="stack">
    <NameList
      legend="Lieutenants"
      adding="Add a lieutenant…"
      names={lieutenants}
      onchange={(names) => change({ lieutenants: names })}
    />
    <NameList legend="Items" adding="Add an item…" names={items} onchange={(names) => change({ items: names })} />
    <div class="row">
      <Dropdown
        label="Taxes"
        value={typeof taxes === 'object' ? taxes.everywhere : taxes}
        options={TAX_RATES}
        onchoose={(everywhere) => change({ taxes: typeof taxes === 'object' ? { ...taxes, everywhere } : everywhere })}
      />
      <Dropdown
        label="Law claims"
        value={typeof claims === 'object' ? claims.everywhere : claims}
        options={[false, true]}
        titleOf={(claiming) => (claiming ? 'Made' : 'Not made')}
        onchoose={(everywhere) =>
          change({ claims: typeof claims === 'object' ? { ...claims, everywhere } : everywhere })}
      />
    </div>
    {#if kind}
      <fieldset class="row">
        <legend>Assets</legend>
        {#each assets as { asset, in: place }, index (`${index} of ${assets.length}`)}
          {const text = $derived(`${titleOf(asset)} in ${place}`)}
          <Chip {text} label="the {text}" onremove={() => change({ assets: assets.toSpliced(index, 1) })} />
        {/each}
        <Dropdown bare label="Kind of asset" value={kind} options={kinds} {titleOf} onchoose={(to) => (chosen = to)} />
        <ProvinceBox
          label="Add an asset in…"
          provinces={editor.world.provinces}
          onchoose={(place) => change({ assets: [...assets, { asset: kind, in: place }] })}
        />
      </fieldset>
    {/if}
  </div>
</details>
