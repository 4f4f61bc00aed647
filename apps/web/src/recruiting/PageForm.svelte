<!-- @component Who sees the campaign's page, what it says, and which realms it offers. -->
<script lang="ts">
  import { ApiError, type RecruitingApi } from '@leyline/client'
  import {
    pagePath,
    pageSettingsSchema,
    RECRUITING_LIMITS,
    type PageSettings,
    type RealmListing,
    type Recruitment,
  } from '@leyline/protocol'
  import { z } from 'zod'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { publicAddress, publicPath } from '../shell/base.ts'
  import CopyField from '../shell/CopyField.svelte'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { plain } from '../storage/contents.ts'
  import LongList from '../world/LongList.svelte'
  import Failure from './Failure.svelte'

  interface Props {
    campaign: Campaign
    api: RecruitingApi
    settings: PageSettings
    realms: readonly RealmListing[]
    onsaved: (saved: Recruitment) => void
  }

  const { campaign, api, settings, realms, onsaved }: Props = $props()

  const VISIBILITIES = [
    ['private', 'Only those with a seat'],
    ['unlisted', 'Anyone with its address'],
    ['listed', 'Anyone, and list it on the home page'],
  ] as const
  /** As it was typed, with nothing trimmed. */
  const DRAFT = plain(pageSettingsSchema.required().extend({ pitch: z.string(), tableRules: z.string() }).nullable())

  const errand = new Errand()
  const draft = $derived(campaign.stored('page', DRAFT, null))
  const form = $derived(draft.value ?? settings)
  const isOvertaken = $derived(form.revision !== settings.revision)
  const free = $derived(realms.filter(({ status }) => status === 'vacant' || status === 'withheld'))
  const withheld = $derived(new Set(form.withheld))

  function change(fields: Partial<PageSettings>): void {
    draft.value = { ...form, ...fields }
  }

  function offer(offered: boolean, seats: readonly string[]): void {
    const others = form.withheld.filter((seat) => !seats.includes(seat))
    change({ withheld: offered ? others : [...others, ...seats] })
  }

  async function save(): Promise<void> {
    const sent = form
    try {
      const saved = await api.setPage({ ...sent, revision: settings.revision })
      onsaved(saved)
      draft.value = form === sent || !draft.value ? null : { ...form, revision: saved.settings.revision }
    } catch (error) {
      if (error instanceof ApiError && error.code === 'overtaken') onsaved(await api.recruitment())
      throw error
    }
  }
</script>

<Section title="The campaign’s page">
  {#snippet aside()}<a href={publicPath(pagePath(campaign.id))}>See it</a>{/snippet}
  <p class="fine">It shows what spectators see: the map, the gazette, the pace, and who plays whom.</p>
  {#if settings.visibility !== 'private'}
    <CopyField label="The page’s address" text={publicAddress(pagePath(campaign.id))} />
  {/if}
  <form class="stack" onsubmit={errand.submits(save)}>
    <label class="field">
      Who may see it
      <select bind:value={() => form.visibility, (visibility) => change({ visibility })}>
        {#each VISIBILITIES as [value, title] (value)}<option {value}>{title}</option>{/each}
      </select>
    </label>
    <label class="field">
      The pitch, in Markdown
      <textarea rows="5" maxlength={RECRUITING_LIMITS.pitch} bind:value={() => form.pitch, (pitch) => change({ pitch })}
      ></textarea>
    </label>
    <label class="field">
      House rules in your own words. Changed figures and homebrew are listed for you
      <textarea
        rows="2"
        maxlength={RECRUITING_LIMITS.pitch}
        bind:value={() => form.tableRules, (tableRules) => change({ tableRules })}></textarea>
    </label>
    {#if form.visibility !== 'private'}
      <label>
        <input
          type="checkbox"
          bind:checked={() => form.takesApplications, (takesApplications) => change({ takesApplications })}
        />
        Take applications
      </label>
      {#if free.length > 0}
        {const seats = $derived(free.map(({ seat }) => seat))}
        <details>
          <summary>Realms on offer ({seats.filter((seat) => !withheld.has(seat)).length} of {free.length})</summary>
          <p class="fine">
            These are the realms whose links nobody has opened. Untick any that you keep, or have sent to a friend.
            <button type="button" class="link" onclick={() => offer(true, seats)}>All</button> ·
            <button type="button" class="link" onclick={() => offer(false, seats)}>None</button>
          </p>
          <LongList items={free} first={30} keyOf={({ seat }) => seat} textOf={({ name }) => name}>
            {#snippet each({ seat, name })}
              <label>
                <input type="checkbox" bind:checked={() => !withheld.has(seat), (offered) => offer(offered, [seat])} />
                {name}
              </label>
            {/snippet}
          </LongList>
        </details>
      {/if}
    {/if}
    <Failure of={errand} />
    {#if isOvertaken}
      <p class="notice warning">The page has been changed elsewhere since you began. Saving replaces that change.</p>
    {/if}
    <div class="row">
      <button class="primary" disabled={!draft.value}>Save the page</button>
      {#if draft.value}
        <button type="button" class="quiet" onclick={() => draft.clear()}>Discard changes</button>
      {:else if settings.revision > 0}
        <span class="fine" role="status">Saved</span>
      {/if}
    </div>
  </form>
</Section>
