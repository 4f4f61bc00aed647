<!-- @component The choices of one cast, and its odds. -->
<script lang="ts">
  import { isRefusal } from '@leyline/rules/kernel'
  import { listed, signed } from '@leyline/rules/words'
  import { druid, plays, titled } from '@leyline/scenes'
  import { z } from 'zod'
  import ActButton from '../ActButton.svelte'
  import Checkboxes from '../Checkboxes.svelte'
  import Choose from '../Choose.svelte'
  import { among, company, type Option } from '../options.ts'
  import type { PanelProps } from '../panels.ts'
  import { blank, storedForm } from '../stored-form.ts'
  import { percent } from '../words.ts'
  import Odds from './Odds.svelte'

  const { campaign, me, spell }: PanelProps<druid.Druid> & { spell: druid.DruidSpell } = $props()

  const AID_NAMES = {
    'druids-staff': 'Druid’s staff',
    'no-armor': 'No armour',
    'appropriate-item': 'A fitting item',
    'sacred-place': 'A sacred place',
  }
  const aidOptions = druid.AIDS.map((aid): Option<druid.Aid> => [aid, `${AID_NAMES[aid]} +${druid.AID_BONUS[aid]}`])

  const { stage } = $derived(campaign.state)
  const isRune = $derived(druid.isRune(spell))
  const others = $derived(company(stage, me).filter(([id]) => id !== me.id))
  const times = $derived(
    druid.TIMES.map((time, step): Option<druid.Time> => {
      const harder = druid.DIFFICULTY_PER_STEP * (druid.TIMES.indexOf(spell.time) - step)
      return [time, harder === 0 ? time : `${time} (difficulty ${signed(harder)})`]
    }),
  )
  const room = (on: string): string =>
    isRune ? ` (${druid.runesOn(me, on)} of ${druid.capacityOf(me, on)} runes)` : ''

  const things = $derived(Object.keys(me.items).map((id): Option => [id, titled(id) + room(id)]))

  const { fields } = $derived(
    storedForm(campaign, `working/${me.id}/${spell.id}`, {
      aids: z.array(z.enum(druid.AIDS)).default([]),
      time: z.enum(druid.TIMES).optional(),
      target: blank.choice,
      on: blank.choice,
      helpers: z.array(z.string()).optional(),
    }),
  )
  const helpers = $derived(fields.helpers ?? (me.circle?.spell === spell.id ? me.circle.with : []))
  const casting = $derived({
    spell: spell.id,
    aids: fields.aids,
    time: fields.time ?? spell.time,
    target: among(company(stage, me), fields.target),
    on: among(things, fields.on),
    with: helpers.filter((id) => among(others, id)),
  })
  const working = $derived(druid.prepare({ state: campaign.state, me, viewer: campaign.viewer, at: 0 }, casting))
  const death = $derived(isRefusal(working) ? 0 : druid.oddsOf(working).anyDeath)
  const toAsk = $derived(
    Object.values(stage.roster).filter((member) => casting.with.includes(member.id) && !plays(campaign.viewer, member)),
  )
</script>

<p class="fine">
  {spell.text} Needs {listed(spell.skills.map(titled))}.
  {#if spell.heals}Heals {spell.heals}.{/if}
  {#if spell.damage}Deals {spell.damage}.{/if}
</p>
<div class="row">
  {#if !isRune}
    <Choose label="Time" options={times} bind:value={() => casting.time, (time) => (fields.time = time)} />
    <Choose
      label="Target"
      blank="None"
      options={company(stage, me)}
      bind:value={() => casting.target, (id) => (fields.target = id)}
    />
  {/if}
  {#if isRune || things.length > 0}
    <Choose
      label={isRune ? 'Inscribe on' : 'Enchant'}
      blank={isRune ? `Own skin${room(druid.PERSON)}` : 'Nothing'}
      options={things}
      bind:value={() => casting.on, (id) => (fields.on = id)}
    />
  {/if}
</div>
<Checkboxes label="Aids (the best one counts)" options={aidOptions} bind:value={fields.aids} />
{#if others.length > 0}<Checkboxes
    label="Helpers"
    options={others}
    bind:value={() => casting.with, (ids) => (fields.helpers = ids)}
  />{/if}
{#if toAsk.length > 0}
  <div class="row">
    <ActButton
      {campaign}
      label="Ask them to help"
      command={{ type: 'act', by: me.id, do: 'call', spell: spell.id, with: casting.with }}
    />
  </div>
{/if}
{#if !isRefusal(working)}<Odds {stage} {working} />{/if}
<ActButton
  {campaign}
  class="primary"
  label={isRune ? 'Inscribe' : 'Cast'}
  warning={death > 0 ? `This has a ${percent(death)} chance of killing a caster. Go on?` : undefined}
  command={{ type: 'act', by: me.id, do: 'cast', ...casting, risk: death }}
  ondone={() => (fields.helpers = undefined)}
/>
