<!-- @component Moves the story's time on. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { z } from 'zod'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Figure from '../forms/Figure.svelte'
  import { flawOfFigure } from '../forms/figures.ts'
  import ActButton from './ActButton.svelte'
  import Choose from './Choose.svelte'
  import { byId } from './options.ts'
  import { blank, storedForm } from './stored-form.ts'

  interface Props {
    campaign: Campaign
    whom: { scene?: string; characters?: readonly string[] }
    children?: Snippet
  }

  const { campaign, whom, children }: Props = $props()

  const MOST = { hours: 366 * 24, days: 366, weeks: 52 }
  const UNITS = ['hours', 'days', 'weeks'] as const

  const { fields } = $derived(
    storedForm(campaign, `time/${whom.scene ?? ''}`, { span: blank.figure(1), unit: z.enum(UNITS).default('days') }),
  )
  const bounds = $derived({ min: 1, max: MOST[fields.unit] })
</script>

<div class="row inputs">
  <Figure label="Time" {...bounds} bind:value={fields.span} />
  <Choose label="Unit" options={byId(UNITS)} bind:value={fields.unit} />
  {@render children?.()}
  <ActButton
    {campaign}
    label="Pass time"
    disabled={flawOfFigure(fields.span, bounds) !== undefined}
    command={{ type: 'direct', do: 'pass-time', ...whom, [fields.unit]: fields.span }}
  />
</div>
