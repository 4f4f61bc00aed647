<!-- @component What the referee can do to a character in the middle of play. -->
<script lang="ts">
  import { spaced } from '@leyline/rules/words'
  import { CONDITIONS, traditionOf, type DirectCommand } from '@leyline/scenes'
  import Figure from '../forms/Figure.svelte'
  import { flawOfFigure } from '../forms/figures.ts'
  import SeatLink from '../referee/SeatLink.svelte'
  import { explanationOf } from '../shell/server.ts'
  import { TEXT } from '../storage/contents.ts'
  import ActButton from './ActButton.svelte'
  import { idFrom } from './editor/shapes.ts'
  import type { PanelProps } from './panels.ts'
  import { blank, storedForm } from './stored-form.ts'

  const { campaign, me }: PanelProps = $props()

  const POINTS = { min: 1, max: 1_000_000 }

  const list = $props.id()
  const { fields } = $derived(storedForm(campaign, `points/${me.id}`, { points: blank.figure(1) }))
  const damage = $derived(fields.points ?? 0)
  const disabled = $derived(flawOfFigure(fields.points, POINTS) !== undefined)
  const condition = $derived(campaign.stored(`condition/${me.id}`, TEXT, ''))
  let token = $state('')
  let failure = $state('')

  const direct = (deed: string, rest = {}): DirectCommand => ({
    type: 'direct',
    do: deed,
    character: me.id,
    ...rest,
  })

  async function renewLink(): Promise<void> {
    if (!confirm(`Make a new link for ${me.name}? Any old one will stop working at once.`)) return
    try {
      token = await campaign.api.renewLink(me.id)
      failure = ''
    } catch (error) {
      failure = explanationOf(error)
    }
  }
</script>

<fieldset class="stack">
  <legend>The referee’s hand</legend>
  {#if traditionOf(me).wound}
    <div class="row inputs">
      <Figure label="Points" {...POINTS} bind:value={fields.points} />
      <ActButton {campaign} label="Wound" {disabled} command={direct('harm', { damage })} />
      <ActButton {campaign} label="Heal" {disabled} command={direct('harm', { damage: -damage })} />
    </div>
  {/if}
  <form class="row inputs">
    <label class="field">Condition<input {list} size="14" maxlength="60" bind:value={condition.value} /></label>
    <datalist id={list}>
      {#each CONDITIONS as known (known)}<option value={spaced(known)}></option>{/each}
    </datalist>
    <ActButton
      {campaign}
      label="Give"
      disabled={idFrom(condition.value) === ''}
      command={direct('set-condition', { condition: idFrom(condition.value) })}
      submits
      draft={condition}
    />
    {#each me.conditions as held, place (place)}
      <ActButton
        {campaign}
        label="Lift {spaced(held)}"
        command={direct('set-condition', { condition: held, on: false })}
      />
    {/each}
  </form>
  <div class="row">
    {#if me.regent === null}<button class="small" onclick={renewLink}>New link for its player</button>{/if}
    <ActButton
      {campaign}
      class="small danger"
      label="Retire"
      warning="Take {me.name} out of the campaign for good?"
      command={direct('retire-character')}
    />
  </div>
  {#if token}<SeatLink name={me.name} {token} />{/if}
  {#if failure}<p class="notice error" role="alert">{failure}</p>{/if}
</fieldset>
