<!-- @component The page at `/application#TOKEN`, to which an applicant comes back. -->
<script lang="ts">
  import { ApiError, ownApplication } from '@leyline/client'
  import type { OwnApplication } from '@leyline/protocol'
  import { address } from '../shell/address.svelte.ts'
  import Loading from '../shell/Loading.svelte'
  import { accessBy } from './api.ts'
  import ApplicationStatus from './ApplicationStatus.svelte'
  import { forgetApplication, keepApplication } from './kept-applications.ts'

  /** A header can hold no more than a token's own characters. */
  const token = $derived(/^[\w-]*/.exec(address.url.hash.slice(1))?.[0] ?? '')

  async function load(): Promise<OwnApplication> {
    try {
      const application = await ownApplication(accessBy(token))
      const { campaign, campaignName, status } = application
      if (status === 'seated' || status === 'lapsed') forgetApplication(token)
      else keepApplication({ token, campaign, campaignName })
      return application
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) forgetApplication(token)
      throw error
    }
  }
</script>

{#key token}
  <Loading {load} waiting="Finding your application" refused="This application cannot be shown">
    {#snippet children(first)}<ApplicationStatus {token} {first} />{/snippet}
  </Loading>
{/key}
