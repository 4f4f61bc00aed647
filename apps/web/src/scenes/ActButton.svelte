<!-- @component A button that sends an act or a direction. An act that the rules would refuse is barred, with the reason. -->
<script lang="ts">
  import { isRefusal } from '@leyline/rules/kernel'
  import { planAct, type SceneCommand } from '@leyline/scenes'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { Request } from '../campaign/request.svelte.ts'
  import type { FormDraft } from '../outbox/outbox.svelte.ts'

  interface Props {
    campaign: Campaign
    command: SceneCommand
    label: string
    class?: string
    /** For a form that is not filled in yet, which needs no reason given. */
    disabled?: boolean
    /** Asked first, where the deed cannot be taken back. */
    warning?: string | undefined
    /** Enter in its form presses it, which suits only a deed that is light and the form's one purpose. */
    submits?: boolean
    /** The form that the command is made of, which it empties. */
    draft?: FormDraft
    ondone?: (sent: SceneCommand) => void
  }

  const {
    campaign,
    command,
    label,
    class: look = '',
    disabled = false,
    warning,
    submits,
    draft,
    ondone,
  }: Props = $props()

  const request = new Request()
  const plan = $derived(command.type === 'act' && !disabled && planAct(campaign.state, campaign.viewer, command, 0))
  const barred = $derived(isRefusal(plan) ? plan.message : null)

  async function send(click: Event): Promise<void> {
    click.preventDefault()
    if (warning && !confirm(warning)) return
    const sent = command
    if (await request.send(campaign, sent, draft)) ondone?.(sent)
  }
</script>

<button
  type={submits ? 'submit' : 'button'}
  class={look}
  disabled={disabled || barred !== null || (request.pending && !draft) || !campaign.canAct}
  onclick={send}
>
  {label}
</button>
{#if barred}<span class="fine">{barred}</span>
{:else if request.refusal}<p class="notice error" role="alert">{request.refusal}</p>{/if}

<style>
  button {
    justify-self: start;
  }

  p {
    flex-basis: 100%;
  }
</style>
