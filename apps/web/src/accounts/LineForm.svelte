<!-- @component One field and its button. It says how the request went. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { Errand } from '../shell/errand.svelte.ts'

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string
    action: string
    value?: string
    /** May give the words to show once it is done. */
    send: (text: string) => Promise<string | void>
  }

  const { label, action, value = '', send, ...input }: Props = $props()

  const errand = new Errand()
  let text = $derived(value)
  let outcome = $state('')

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    outcome = ''
    void errand.run(async () => (outcome = (await send(text.trim())) ?? ''))
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="row">
    <label class="field">{label} <input required {...input} bind:value={text} /></label>
    <button disabled={errand.pending}>{action}</button>
  </div>
  {#if outcome}<p class="notice" role="status">{outcome}</p>{/if}
  {#if errand.fault}<p class="notice error" role="alert">{errand.fault}</p>{/if}
</form>

<style>
  .row {
    align-items: end;
  }

  label {
    flex: 1 1 10rem;
    min-width: 0;
  }

  input {
    width: 100%;
    min-width: 0;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
