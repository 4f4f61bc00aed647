<!-- @component Sets, replaces, fits and removes the picture under a running campaign's map. -->
<script lang="ts">
  import { MAP_IMAGE_TYPES, type MapImage } from '@leyline/protocol'
  import type { TabProps } from '../campaign/tab-props.ts'
  import FieldFault from '../forms/FieldFault.svelte'
  import { explanationOf } from '../shell/server.ts'
  import NumberInput from '../world/editor/NumberInput.svelte'
  import { atWidth, measure } from '../world/picture.ts'

  const { campaign }: TabProps = $props()

  const { api, map } = $derived(campaign)
  let busy = $state(false)
  let fault = $state<string | null>(null)

  async function change(request: () => Promise<MapImage | null>): Promise<void> {
    ;[busy, fault] = [true, null]
    try {
      campaign.map = await request()
    } catch (error) {
      fault = explanationOf(error)
    }
    busy = false
  }

  /** A replacement keeps the width, which is what fits it to the provinces. */
  async function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? []
    input.value = ''
    if (!file) return
    const size = await measure(file)
    if (typeof size === 'string') fault = size
    else await change(() => api.setMap(file, atWidth(size, (map ?? size).width)))
  }

  function fit(image: MapImage, width: number): void {
    void change(async () => api.setMap(await (await fetch(api.mapUrl(image))).blob(), atWidth(image, width)))
  }

  function remove(): void {
    if (confirm('Remove the picture from everyone’s map?')) void change(() => api.removeMap().then(() => null))
  }
</script>

<details>
  <summary>A picture under the map</summary>
  <fieldset class="stack" disabled={busy}>
    <p class="fine">Every seat sees it, from the next time that they open the campaign.</p>
    <label class="field">
      {map ? 'Replace the picture' : 'A picture to lay underneath'}
      <input type="file" accept={MAP_IMAGE_TYPES.join()} onchange={choose} />
    </label>
    <FieldFault {fault} />
    {#if map}
      <div class="row">
        <NumberInput
          fractional
          label="Width"
          min={0.001}
          max={1_000_000}
          value={map.width}
          onenter={(width) => fit(map, width)}
        />
        <button class="small quiet" onclick={remove}>Remove the picture</button>
      </div>
    {/if}
  </fieldset>
</details>

<style>
  fieldset {
    min-width: 0;
    padding: 0.4rem 0 0;
    border: 0;
  }

  .row {
    align-items: end;
  }
</style>
