<script lang="ts">
  import type { State } from '@leyline/campaign'
  import { seesAll, turnName, type Viewer } from '@leyline/rules/kernel'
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
  <SaveButtons
    name="{state.name}, {turnName(state.now.turn, state.calendar)}"
    scenario={() => scenarioOf(state, viewer)}
  />
</section>
