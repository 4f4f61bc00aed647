<!-- @component Opens this seat on another device, and shuts one out again. -->
<script lang="ts">
  import { LIMITS, type PairedDevice } from '@leyline/protocol'
  import { onMount } from 'svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import CodeCard from './CodeCard.svelte'
  import { DeviceApi } from './requests.ts'

  const { campaign }: TabProps = $props()

  const WATCH_MS = 2000

  const api = $derived(new DeviceApi(campaign))
  const errand = new Errand()
  let devices = $state.raw<PairedDevice[]>([])
  let code = $state<string | null>(null)
  let outcome = $state('')

  onMount(
    () =>
      void api.list().then(
        (listed) => (devices = listed),
        () => undefined,
      ),
  )

  // A code is put away once it has been used, or has run out.
  $effect(() => {
    if (code === null) return
    const watch = setInterval(() => void lookForArrival().catch(() => undefined), WATCH_MS)
    const end = setTimeout(() => putAway('The code has run out.'), LIMITS.pairingMs)
    return () => [watch, end].forEach(clearTimeout)
  })

  function putAway(why: string): void {
    code = null
    outcome = why
  }

  async function lookForArrival(): Promise<void> {
    const listed = await api.list()
    const arrived = listed.find(({ id }) => !devices.some((known) => known.id === id))
    devices = listed
    if (arrived) putAway(`${arrived.label} now has this seat.`)
  }

  async function showCode(): Promise<void> {
    devices = await api.list()
    code = (await api.newCode()).code
    outcome = ''
  }

  async function remove({ id, label, current }: PairedDevice): Promise<void> {
    if (current && !confirm('This is the device that you are using. You will need a new code to come back. Go on?'))
      return
    await api.remove(id)
    devices = devices.filter((device) => device.id !== id)
    putAway(`${label} no longer has this seat.`)
  }
</script>

<Section title="Another device">
  <p>Play this seat from your phone and your desk alike. Your orders, notes, plans and unread marks follow you.</p>
  {#if code}
    <CodeCard {code} />
  {:else}
    <div>
      <button class="primary" disabled={errand.pending} onclick={() => errand.run(showCode)}>Show a code</button>
    </div>
  {/if}
  <p role="status">{outcome}</p>
  {#if errand.fault}<p class="notice error" role="alert">{errand.fault}</p>{/if}
</Section>

{#if devices.length > 0}
  <Section title="Let in by a code">
    <ul class="plain ruled">
      {#each devices as device (device.id)}
        <li class="spread">
          <span>
            {device.label}
            {#if device.current}<span class="badge">This one</span>{/if}
            <span class="fine">
              since {new Date(device.createdAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
            </span>
          </span>
          <button
            class="small quiet"
            aria-label="Remove {device.label}"
            onclick={() => errand.run(() => remove(device))}
          >
            Remove
          </button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}
