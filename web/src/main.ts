import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import App from './App.svelte';
import { unlockSoundOnTap } from './lib/sound';
import { ignoreEchoTaps } from './lib/taps';

ignoreEchoTaps();
unlockSoundOnTap();
mount(App, { target: document.body });
