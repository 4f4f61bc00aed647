<!-- @component One application at the referee's desk. The applicant's words are shown as text, just as they were typed. -->
<script lang="ts">
  import type { RecruitingApi } from '@leyline/client'
  import { RECRUITING_LIMITS, type Application, type ApplicationDecision, type Recruitment } from '@leyline/protocol'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { localTime } from '../clock/times.ts'
  import { Errand } from '../shell/errand.svelte.ts'
  import { TEXT } from '../storage/contents.ts'
  import Failure from './Failure.svelte'
  import type { Polled } from './polled.ts'

  interface Props {
    campaign: Campaign
    api: RecruitingApi
    recruitment: Polled<Recruitment>
    application: Application
  }

  const { campaign, api, recruitment, application }: Props = $props()

  const OUTCOMES: Partial<Record<Application['status'], string>> = {
    accepted: 'Accepted, and yet to take the seat',
    seated: 'Has taken the seat',
    declined: 'Declined',
    lapsed: 'No longer has the seat',
  }

  const errand = new Errand()
  let picked = $state<string>()

  const { id, seat, name, contact, text, status, sentAt } = $derived(application)
  const reply = $derived(campaign.stored(`reply ${id}`, TEXT, ''))
  const free = $derived(recruitment.value?.realms.filter((each) => ['vacant', 'withheld'].includes(each.status)) ?? [])
  const given = $derived(free.find((realm) => realm.seat === (picked ?? seat))?.seat)

  function decide(decision: ApplicationDecision): Promise<void> {
    const typed = reply
    return errand.run(async () => {
      const decided = await api.decide(id, { ...decision, reply: typed.value })
      typed.clear()
      recruitment.value = decided
    })
  }

  async function erase(): Promise<void> {
    if (confirm(`Erase the application of ${name}?`)) recruitment.value = await api.erase(id)
  }
</script>

<article class="card stack" aria-label="Application of {name}">
  <div>
    <b>{name}</b>, for {seat === null ? 'any realm' : campaign.nameOf(seat)}<br />
    <span class="fine">{localTime(Date.parse(sentAt))}{contact && ` · ${contact}`}</span>
  </div>
  <p class="prose">{text}</p>
  {#if application.reply}<p class="fine prose">You replied: {application.reply}</p>{/if}
  {#if OUTCOMES[status]}
    <div class="row">
      <span class={['badge', { good: status === 'accepted' || status === 'seated' }]}>{OUTCOMES[status]}</span>
      {#if status === 'accepted' || status === 'declined'}
        <button class="small" onclick={() => decide({ status: 'waiting' })}>Move to the waiting list</button>
      {/if}
      {#if status !== 'accepted'}<button class="small quiet" onclick={() => errand.run(erase)}>Erase</button>{/if}
    </div>
  {:else}
    <textarea
      rows="2"
      aria-label="Your reply"
      placeholder="A reply, if you wish"
      maxlength={RECRUITING_LIMITS.application}
      bind:value={reply.value}></textarea>
    <select aria-label="Realm to give" bind:value={() => given, (realm) => (picked = realm)}>
      <option value={undefined} disabled>{free.length > 0 ? 'Pick a realm' : 'No realm is free'}</option>
      {#each free as realm (realm.seat)}<option value={realm.seat}>{realm.name}</option>{/each}
    </select>
    <div class="row">
      <button class="primary" disabled={!given} onclick={() => decide({ status: 'accepted', seat: given })}>
        Accept
      </button>
      {#if status === 'new'}<button onclick={() => decide({ status: 'waiting' })}>Keep waiting</button>{/if}
      <button class="danger" onclick={() => decide({ status: 'declined' })}>Decline</button>
    </div>
  {/if}
  <Failure of={errand} />
</article>

<style>
  article {
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }
</style>
