<script lang="ts">
  import type { State } from '@leyline/campaign'
  import { seesAll, type Viewer } from '@leyline/rules/kernel'
  import { scenarioOf } from '@leyline/scenario'
  import SaveButtons from './SaveButtons.svelte'

  const { state, viewer }: { state: State; viewer: Viewer } = $props()
</script>

<section class="stack">
  <div>
    <h3>Export the world</h3>
    <span class="muted">
      {seesAll(viewer)
        ? 'As it stands, with every regent’s secrets.'
        : 'As it stands, with only what this seat can see.'}
    </span>
  </div>
  <SaveButtons name="{state.name}, turn {state.now.turn}" scenario={() => scenarioOf(state, viewer)} />
</section>
