<!-- @component What the referee can do to a character in the middle of play. -->
<script lang="ts">
  import { spaced } from '@leyline/rules/words'
  import { CONDITIONS, traditionOf, type DirectCommand } from '@leyline/scenes'
  import SeatLink from '../referee/SeatLink.svelte'
  import { explanationOf } from '../shell/server.ts'
  import ActButton from './ActButton.svelte'
  import { idFrom } from './editor/shapes.ts'
  import type { PanelProps } from './panels.ts'

  const { campaign, me }: PanelProps = $props()

  const list = $props.id()
  let damage = $state(1)
  let condition = $state('')
  let token = $state('')
  let failure = $state('')

  const direct = (deed: string, fields = {}): DirectCommand => ({
    type: 'direct',
    do: deed,
    character: me.id,
    ...fields,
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
    <form class="row">
      <label class="field">Points<input type="number" min="1" bind:value={damage} /></label>
      <ActButton {campaign} label="Wound" disabled={!damage} command={direct('harm', { damage })} />
      <ActButton {campaign} label="Heal" disabled={!damage} command={direct('harm', { damage: -damage })} />
    </form>
  {/if}
  <form class="row">
    <label class="field">Condition<input {list} size="14" maxlength="60" bind:value={condition} /></label>
    <datalist id={list}>
      {#each CONDITIONS as known (known)}<option value={spaced(known)}></option>{/each}
    </datalist>
    <ActButton
      {campaign}
      label="Give"
      disabled={idFrom(condition) === ''}
      command={direct('set-condition', { condition: idFrom(condition) })}
      ondone={() => (condition = '')}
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
