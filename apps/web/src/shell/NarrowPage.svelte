<!-- @component A page of one column, away from any campaign. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { publicPath } from './base.ts'

  const { title, children }: { title: string; children: Snippet } = $props()
</script>

<svelte:head><title>{title} · Leyline</title></svelte:head>

<main class="stack">
  <header>
    <a href={publicPath('/')} aria-label="Your seats">
      <img src={publicPath('/icon.svg')} alt="" width="56" height="56" />
    </a>
    <h1>{title}</h1>
  </header>
  {@render children()}
</main>

<style>
  main {
    max-width: 32rem;
    margin: 0 auto;
    gap: 1.6rem;
    padding: 6dvh 1rem 3rem;
  }

  header {
    text-align: center;
  }

  h1 {
    margin: 0;
  }
</style>
