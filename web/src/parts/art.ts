/** Line icons on a 24-unit grid. */
export const OUTLINES = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  chat: 'M3 4h18v13H11l-5 4v-4H3z',
  tick: 'M4 13l5 5L20 6',
  close: 'M6 6l12 12M6 18 18 6',
  plus: 'M12 4v16M4 12h16',
  next: 'M9 5l7 7-7 7',
  share: 'M12 15V3M8 6l4-4 4 4M4 12v9h16v-9',
  copy: 'M9 9h12v12H9zM5 15H3V3h12v2',
  sort: 'M4 6h16M4 12h10M4 18h4',
  warn: 'M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20m0 5v6m0 4v.1',
  help: 'M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20M9 9.5a3 3 0 1 1 3 3v1m0 3.5v.1',
  bot: 'M4 8h16v12H4zm8 0V3M9 13v2m6-2v2',
  hand: 'M9 3h12v17H9zM5 6l-3 1 3 14',
  sound: 'M3 9h4l5-4v14l-5-4H3zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12',
  muted: 'M3 9h4l5-4v14l-5-4H3zm13 0 6 6m0-6-6 6',
  lock: 'M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4',
  renew: 'M3 10a9 9 0 0 1 17-2m1-5v6h-6m6 5a9 9 0 0 1-17 2m-1 5v-6h6',
  leave: 'M10 3H4v18h6m6-14 5 5-5 5m5-5H10',
  rules: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  people:
    'M9 4a3.5 3.5 0 0 0 0 7 3.5 3.5 0 0 0 0-7M2 20a7 6 0 0 1 14 0m1-15a3 3 0 0 1 0 6m2 4a6 6 0 0 1 3 5',
  home: 'M3 11l9-8 9 8M6 9v12h12V9',
  skip: 'M2 18C3 4 18 3 21 16m-5-2 5 3 2-6M11.5 18h.1',
  skipall: 'M19 7A9 9 0 1 0 21 13M20 2v6h-6M8 13h.1m4 0h.1m4 0h.1',
  reverse: 'M8 3 3 8l5 5M4 8h11a6 6 0 0 1 0 13H9',
  hunt: 'M10 2a8 8 0 0 0 0 16 8 8 0 0 0 0-16m6 14 6 6M7 10h6m-3-3v6',
} as const;

/** Solid marks on the same grid. Every card colour has one, so colour never stands alone. */
export const SOLIDS = {
  red: 'M12 22C5 17 1 13 1 8a5.8 5.8 0 0 1 11-2.5A5.8 5.8 0 0 1 23 8c0 5-4 9-11 14',
  yellow:
    'M12 6.5a5.5 5.5 0 0 0 0 11 5.5 5.5 0 0 0 0-11M10.8 0h2.4v4.2h-2.4zm0 19.8h2.4V24h-2.4zM0 10.8h4.2v2.4H0zm19.8 0H24v2.4h-4.2zM2.7 4.4l1.7-1.7 3 3-1.7 1.7zm13.9 13.9 1.7-1.7 3 3-1.7 1.7zM2.7 19.6l3-3 1.7 1.7-3 3zM16.6 5.7l3-3 1.7 1.7-3 3z',
  green: 'M12 0l7 10h-3l6 9h-8v5h-4v-5H2l6-9H5z',
  blue: 'M12 0c3 5 8 10 8 15a8 8 0 0 1-16 0c0-5 5-10 8-15',
  pink: 'M7 7a5.1 5.1 0 1 1 10 0 5.1 5.1 0 1 1 0 10 5.1 5.1 0 1 1-10 0A5.1 5.1 0 1 1 7 7m5 2a3 3 0 0 0 0 6 3 3 0 0 0 0-6',
  teal: 'M11 1a11 11 0 1 0 12 14A9.5 9.5 0 0 1 11 1',
  orange: 'M15 0 3 14h7L8 24 21 9h-8z',
  purple: 'M1 5l6 6 5-9 5 9 6-6-2 16H3z',
  flip: 'M10.5 2 1 5v14l9.5 3zm2.5-.5L23.5 5v14L13 22.5zm2.3 3.2v14.6l5.9-2V6.7z',
  circle: 'M12 1.5a10.5 10.5 0 0 0 0 21 10.5 10.5 0 0 0 0-21',
  triangle: 'M12 0l12 21H0z',
  diamond: 'M12 0l10 12-10 12L2 12z',
  square: 'M2.5 2.5h19v19h-19z',
  host: 'M12 1l12 11h-3v10h-6v-7H9v7H3V12H0z',
  lamp: 'M7 2h10l5 12h-9v6h4v3H7v-3h4v-6H2z',
  star: 'M12 0l3.5 8 8.5 1-6.4 6 1.8 8.5L12 19l-7.4 4.5L6.4 15 0 9l8.5-1z',
} as const;

export type IconName = keyof typeof OUTLINES | keyof typeof SOLIDS;
