<!-- @component Founds a campaign with no map, and seats its host as the referee. -->
<script lang="ts">
  import { z } from 'zod'
  import { address } from '../shell/address.svelte.ts'
  import { publicPath } from '../shell/base.ts'
  import { explanationOf, newRequestKey, server } from '../shell/server.ts'
  import { plain } from '../storage/contents.ts'
  import { StoredValue } from '../storage/local.ts'

  /** A request that has had no answer. The same title is asked for under the same key, so that it is founded once. */
  const asked = new StoredValue('new-stage', plain(z.object({ name: z.string(), key: z.string() }).nullable()), null)

  let name = $state(asked.value?.name ?? '')
  let busy = $state(false)
  let failure = $state('')

  async function found(submit: SubmitEvent): Promise<void> {
    submit.preventDefault()
    busy = true
    const key = asked.value?.name === name ? asked.value.key : newRequestKey()
    asked.value = { name, key }
    try {
      const { tokens } = await server.found({ name, provinces: {}, regents: {} }, key)
      asked.value = null
      address.go(publicPath(`/join#${tokens.referee}`))
    } catch (error) {
      failure = explanationOf(error)
    }
    busy = false
  }
</script>

<form class="card stack" onsubmit={found}>
  <div>
    <h2>Scenes alone</h2>
    <p class="muted">No map and no domains: only characters and their magic, with a link for each.</p>
  </div>
  <div class="row">
    <input aria-label="Title of the story" placeholder="Title" required maxlength="100" bind:value={name} />
    <button disabled={busy}>Begin as referee</button>
  </div>
  {#if failure}<p class="notice error" role="alert">{failure}</p>{/if}
</form>
