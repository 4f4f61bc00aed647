<!-- @component The vacant realms, and the form by which a visitor asks for one. What is typed outlives a reload. -->
<script lang="ts">
  import type { RecruitingApi } from '@leyline/client'
  import { RECRUITING_LIMITS as MOST, type PublicPage, type RealmListing } from '@leyline/protocol'
  import { z } from 'zod'
  import { address } from '../shell/address.svelte.ts'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { newRequestKey } from '../shell/server.ts'
  import { plain } from '../storage/contents.ts'
  import { StoredValue } from '../storage/local.ts'
  import Failure from './Failure.svelte'
  import { applicationPath, keepApplication } from './kept-applications.ts'
  import RealmList from './RealmList.svelte'

  let { api, page, chosen = $bindable() }: { api: RecruitingApi; page: PublicPage; chosen: string | null } = $props()

  const draftSchema = z.object({
    isOpen: z.boolean(),
    seat: z.string().nullable(),
    name: z.string(),
    contact: z.string(),
    text: z.string(),
    key: z.string(),
  })
  type Draft = z.output<typeof draftSchema>
  const BLANK: Draft = { isOpen: false, seat: null, name: '', contact: '', text: '', key: '' }

  const errand = new Errand()
  const draft = $derived(new StoredValue(`application/${page.id}`, plain(draftSchema), BLANK))
  const vacant = $derived(page.realms.filter(({ status }) => status === 'vacant'))
  const isOffered = $derived(page.takesApplications && page.visibility !== 'private')
  const seat = $derived(vacant.find((realm) => realm.seat === draft.value.seat)?.seat ?? null)

  $effect(() => void (chosen = draft.value.isOpen ? seat : null))

  function change(fields: Partial<Draft>): void {
    draft.value = { ...draft.value, key: draft.value.key || newRequestKey(), ...fields }
  }

  async function apply(): Promise<void> {
    const { name, contact, text, key } = draft.value
    const token = await api.apply({ seat, name, contact, text }, key)
    keepApplication({ token, campaign: page.id, campaignName: page.name })
    draft.clear()
    address.go(applicationPath(token))
  }
</script>

{#snippet applyFor({ seat, name }: RealmListing)}
  <button class="small primary" aria-label="Apply for {name}" onclick={() => change({ isOpen: true, seat })}>
    Apply
  </button>
{/snippet}

{#if isOffered && draft.value.isOpen}
  <Section title="Apply to play">
    <form class="stack" onsubmit={errand.submits(apply)}>
      <label class="field">
        Realm
        <select bind:value={() => seat, (seat) => change({ seat })} {@attach (select) => select.focus()}>
          {#each vacant as realm (realm.seat)}<option value={realm.seat}>{realm.name}</option>{/each}
          <option value={null}>Whichever falls vacant</option>
        </select>
      </label>
      <label class="field">
        Your name, as this page will show it
        <input
          required
          maxlength={MOST.name}
          autocomplete="nickname"
          bind:value={() => draft.value.name, (name) => change({ name })}
        />
      </label>
      <label class="field">
        A few lines for the referee
        <textarea
          required
          rows="5"
          maxlength={MOST.application}
          placeholder="What you have played, and what you would make of the realm"
          bind:value={() => draft.value.text, (text) => change({ text })}></textarea>
      </label>
      <label class="field">
        Where the referee can reach you (optional)
        <input maxlength={MOST.contact} bind:value={() => draft.value.contact, (contact) => change({ contact })} />
      </label>
      <Failure of={errand} />
      <div class="row">
        <button class="primary" disabled={errand.pending}>Send the application</button>
        <button type="button" class="quiet" onclick={() => change({ isOpen: false })}>Back</button>
      </div>
    </form>
  </Section>
{:else}
  <Section title="Vacant realms">
    {#if vacant.length > 0}
      <RealmList realms={vacant} action={isOffered ? applyFor : undefined} />
    {:else}
      <p class="empty">No realm is vacant just now.</p>
    {/if}
    {#if isOffered}
      <p>
        <button class="link" onclick={() => change({ isOpen: true, seat: null })}>
          {vacant.length > 0 ? 'Apply for any realm' : 'Ask for a place on the waiting list'}
        </button>
      </p>
    {:else}
      <p class="fine">The referee is not taking applications.</p>
    {/if}
  </Section>
{/if}
