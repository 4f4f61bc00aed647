<!-- @component The one form for every kind of ruling. -->
<script lang="ts">
  import { RULING_KINDS, rulingChoices, type RulingKind } from '@leyline/rules/rulings'
  import { Request } from '../campaign/request.svelte.ts'
  import Questions from '../forms/Questions.svelte'
  import { ask, gapIn, valuesOf, type Offerer } from '../forms/questions.ts'
  import { reveal } from '../shell/reveal.ts'
  import Section from '../shell/Section.svelte'
  import Audience from './Audience.svelte'
  import type { Desk } from './desk.svelte.ts'
  import type { RulingDraft } from './ruling-draft.ts'
  import Refusal from './Refusal.svelte'

  const { desk }: { desk: Desk } = $props()

  const request = new Request()
  let receipt = $state<string | null>(null)

  const { campaign, rulingDraft } = $derived(desk)
  const { typed, reason, audience, atOnce = false } = $derived(rulingDraft.value)
  const isHeld = $derived(desk.reviewed !== null && !atOnce)
  const kind = $derived(RULING_KINDS.find(({ id }) => id === rulingDraft.value.kind))
  const questions = $derived(kind ? ask(kind.fields, typed, offersOf(kind), campaign.route) : [])
  const gap = $derived(gapIn(questions))
  const remark = $derived(kind?.remark?.(valuesOf(questions)))

  function offersOf(ruling: RulingKind): Offerer {
    const state = isHeld ? desk.state : campaign.state
    return (key, _field, earlier) => ({ legal: rulingChoices(state, ruling, key, earlier), doubtful: [] })
  }

  function change(part: Partial<RulingDraft>): void {
    rulingDraft.value = { ...rulingDraft.value, ...part }
    receipt = null
  }

  async function rule(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const ruling = {
      do: rulingDraft.value.kind,
      ...valuesOf(questions),
      ...(reason.trim() !== '' && { reason, audience }),
    }
    if (ruling.do === 'death' && !isHeld && !confirm('Rule this regent dead? Only a rewind can undo it.')) return
    const made = isHeld ? 'The ruling is in the draft.' : 'The ruling is made, and stands in the history.'
    if (await desk.rule(request, ruling, rulingDraft, isHeld)) receipt = made
  }
</script>

<Section title="Rulings">
  <form class="stack" onsubmit={rule} {@attach kind && reveal}>
    <select
      aria-label="Kind of ruling"
      bind:value={() => rulingDraft.value.kind, (id) => change({ kind: id, typed: {} })}
    >
      <option value="">Make a ruling…</option>
      {#each RULING_KINDS as { id, title } (id)}<option value={id}>{title}</option>{/each}
    </select>
    {#if kind}
      <Questions {campaign} {questions} onanswer={(key, answer) => change({ typed: { ...typed, [key]: answer } })} />
      {#if remark}<p class="fine" role="status">{remark}</p>{/if}
      <label class="field">
        Reason, for the chronicle
        <input placeholder="Optional" bind:value={() => reason, (text) => change({ reason: text })} />
      </label>
      {#if reason}
        <Audience
          {campaign}
          label="Who reads the reason"
          usual={'regent' in kind.fields || 'to' in kind.fields
            ? 'The regent concerned, or everyone if none is'
            : undefined}
          bind:readers={() => audience, (readers) => change({ audience: readers })}
        />
      {/if}
      {#if desk.reviewed}
        <label>
          <input type="checkbox" bind:checked={() => atOnce, (atOnce) => change({ atOnce })} /> Make it now, ahead of the
          outcome
        </label>
      {/if}
      <Refusal {request} />
      <div class="row">
        <button class="primary" disabled={gap !== undefined || request.pending}>
          {isHeld ? 'Add to the draft' : 'Rule'}
        </button>
        <span class="empty">{gap}</span>
      </div>
    {:else if receipt}
      <p class="notice good" role="status">{receipt}</p>
    {/if}
  </form>
</Section>
