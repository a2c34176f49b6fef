import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import App from './App.svelte';
import { unlockSoundOnTap } from './lib/sound';
import { ignoreEchoTaps } from './lib/taps';
import { watchForUpdates } from './lib/update';

ignoreEchoTaps();
watchForUpdates();
// Plain HTTP has no service workers, and the game needs none.
if ('serviceWorker' in navigator) navigator.serviceWorker.register('/sw.js').catch(() => undefined);
unlockSoundOnTap();
mount(App, { target: document.body });
