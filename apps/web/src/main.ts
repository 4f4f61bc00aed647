import './shell/configure-zod.ts'
import { mount } from 'svelte'
import './theme.css'
import './shell/layout.css'
import App from './App.svelte'
import { guardPresses } from './shell/one-press.ts'

guardPresses()
mount(App, { target: document.body })
