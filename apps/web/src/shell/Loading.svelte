<!-- @component A page that needs an answer from the server first, and waits for it through an outage. -->
<script lang="ts" generics="T">
  import { onMount, type Snippet } from 'svelte'
  import Notice from './Notice.svelte'
  import { explanationOf, withRetry } from './server.ts'

  interface Props {
    load: () => Promise<T>
    /** The headings while it waits, and if it is refused. */
    waiting: string
    refused: string
    advice?: string
    children: Snippet<[T]>
  }

  const { load, waiting, refused, advice, children }: Props = $props()

  let outcome = $state.raw<{ answer: T } | { refusal: string } | null>(null)
  let silent = $state(false)

  onMount(async () => {
    try {
      outcome = { answer: await withRetry(load, () => (silent = true)) }
    } catch (error) {
      outcome = { refusal: explanationOf(error) }
    }
  })
</script>

{#if outcome === null}
  <Notice busy title={waiting}>
    {#if silent}The server is not answering. This page keeps trying.{/if}
  </Notice>
{:else if 'answer' in outcome}
  {@render children(outcome.answer)}
{:else}
  <Notice title={refused}>{advice ?? outcome.refusal}</Notice>
{/if}
