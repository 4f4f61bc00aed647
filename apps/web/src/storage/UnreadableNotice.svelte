<!-- @component Says that something in this browser's storage was passed over, or that it will store no more. -->
<script lang="ts">
  import { unsaved } from './forgiving.ts'
  import { unreadable } from './unreadable.ts'

  const isNewer = $derived([...unreadable.values()].some(({ flaw }) => flaw === 'newer'))

  const holdsUnsent = $derived([...unsaved].some((key) => key.startsWith('leyline/outbox/')))
  let knowsOfUnsaved = $state(false)

  /** What a newer release stored stays where that release will look for it. */
  function dismiss(): void {
    for (const { flaw, setAside } of unreadable.values()) if (flaw === 'damaged') setAside()
    unreadable.clear()
  }
</script>

<svelte:window onbeforeunload={(leaving) => holdsUnsent && leaving.preventDefault()} />

{#if unreadable.size > 0}
  <p class="notice warning" role="alert">
    Something that this browser saved {isNewer ? 'is from a newer release of Leyline' : 'is damaged'}, and cannot be
    read. It has not been sent or deleted.
    <button class="link" onclick={dismiss}>Understood</button>
  </p>
{:else if unsaved.size > 0 && !knowsOfUnsaved}
  <p class="notice warning" role="alert">
    This browser’s storage is full or blocked. You can play on, but what you have not sent is lost if you close or
    reload this page.
    <button class="link" onclick={() => (knowsOfUnsaved = true)}>Understood</button>
  </p>
{/if}

<style>
  p {
    position: fixed;
    inset: auto 0.5rem 4.5rem;
    z-index: 20;
    max-width: 28rem;
  }
</style>
