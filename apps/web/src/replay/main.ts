import '../shell/configure-zod.ts'
import { mount } from 'svelte'
import { markdown } from '../letters/markdown.ts'
import { provideParser } from '../letters/Prose.svelte'
import '../theme.css'
import '../shell/layout.css'
import { RECORDING, type Recording } from './recording.ts'
import ReplayPage from './ReplayPage.svelte'

const recording = JSON.parse(document.getElementById(RECORDING)?.textContent ?? '') as Recording

// A file cannot fetch it later.
provideParser(markdown)
mount(ReplayPage, { target: document.body, props: { recording } })
