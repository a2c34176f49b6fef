import { mount } from 'svelte';
import '../styles/index.css';
import { unlockSoundOnTap } from '../lib/sound.svelte';
import { watchForUpdates } from '../lib/update';
import { noteTappedControls } from '../lib/waiting';
import App from './App.svelte';
import { keepFocusNearby, letKeyboardsScroll } from './focus';
import { makeRoomForKeyboard } from './keyboard';
import { showFirstLanguage } from './language.svelte';
import { ignoreEchoTaps, showPresses } from './taps';
import { keepTranslatedTextLive } from './translation';

if (!document.documentElement.classList.contains('too-old')) {
  ignoreEchoTaps();
  showPresses();
  noteTappedControls();
  keepFocusNearby();
  keepTranslatedTextLive();
  letKeyboardsScroll();
  makeRoomForKeyboard();
  watchForUpdates();
  unlockSoundOnTap();
  void showFirstLanguage().then(() => mount(App, { target: document.body }));
}
