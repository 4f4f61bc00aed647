<!-- @component The fields of any order or ruling. While it is open, clicks on the map answer it. -->
<script lang="ts">
  import type { OrderKind } from '@leyline/rules/orders'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { EVERY_OVERLAY, overlaysFor } from '../map/overlays.ts'
  import Answer from './Answer.svelte'
  import FieldFault from './FieldFault.svelte'
  import {
    answerByClick,
    faultOfAnswer,
    isOnMap,
    isWorthAsking,
    listOf,
    provincesIn,
    type Question,
  } from './questions.ts'

  interface Props {
    campaign: Campaign
    questions: readonly Question[]
    /** The kind of order that they make. A ruling has none, and may be about anything on the map. */
    kind?: OrderKind
    note?: string | undefined
    onanswer: (key: string, answer: unknown) => void
  }

  const { campaign, questions, kind, note, onanswer }: Props = $props()

  const PATH_PROMPTS = ['Pick where it starts', 'Pick where it ends', 'Pick a province to bend the path']

  let focused = $state<string | null>(null)
  const onMap = $derived(questions.filter(isOnMap))
  const aimed = $derived(
    onMap.find(({ key }) => key === focused) ?? onMap.find(({ value }) => value === undefined) ?? onMap.at(-1),
  )

  $effect(() => {
    if (!aimed) return
    const { key, field, legal, answer, value } = aimed
    const isPath = field.input === 'path'
    const picked = listOf(answer)
    campaign.selected = null
    campaign.picking = {
      note,
      prompt: (isPath && PATH_PROMPTS[Math.min(picked.length, 2)]) || `${field.label}: pick on the map`,
      needs: kind ? overlaysFor(kind) : EVERY_OVERLAY,
      pickable: isPath && picked.length > 0 ? null : legal.flatMap((choice) => listOf(choice.value)),
      picked: onMap.flatMap(provincesIn),
      path: isPath ? listOf(value) : null,
      onpick: (province) => {
        onanswer(key, answerByClick(aimed, province, campaign.route))
        focused = field.input === 'province' ? null : key
      },
    }
    return () => {
      campaign.picking = null
    }
  })
</script>

{#each questions.filter(isWorthAsking) as question (question.key)}
  <div
    onfocusin={() => {
      if (isOnMap(question)) focused = question.key
    }}
  >
    <Answer {campaign} {question} onanswer={(answer) => onanswer(question.key, answer)} />
    <FieldFault fault={faultOfAnswer(question)} />
  </div>
{/each}
