import './shell/configure-zod.ts'
import { mount } from 'svelte'
import './theme.css'
import './shell/layout.css'
import App from './App.svelte'

mount(App, { target: document.body })
