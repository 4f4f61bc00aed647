<!-- @component A whole page that has one thing to say: that it is loading, or what went wrong and what to do. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { publicPath } from './base.ts'

  const { title, busy = false, children }: { title: string; busy?: boolean; children?: Snippet } = $props()
</script>

<main class="stack" aria-busy={busy}>
  <img src={publicPath('/icon.svg')} alt="" width="64" height="64" class={{ busy }} />
  <h1>{title}</h1>
  <div role={busy ? 'status' : 'alert'}>{@render children?.()}</div>
  {#if !busy}<a href={publicPath('/')} target="_self">Back to your seats</a>{/if}
</main>

<style>
  main {
    max-width: 30rem;
    margin: 0 auto;
    padding: 22dvh 1rem 1rem;
    justify-items: center;
    text-align: center;
  }

  .busy {
    animation: breathe 1s ease-in-out infinite alternate;
  }

  @keyframes breathe {
    to {
      opacity: 0.35;
    }
  }
</style>
