/**
 * Which modules are sent together. Left alone, the bundler makes a file of each part that two
 * screens share. A deal would then wait for some forty files, which a browser fetches six at a time.
 */

/**
 * A group of the named modules, and all that they import which no earlier group has.
 * @param {string} name
 * @param {string[]} modules
 */
const group = (name, modules) => ({ name, test: new RegExp(`/src/(${modules.join('|')})\\.`) });

/** @type {import('vite').Rolldown.CodeSplittingGroup[]} */
export const groups = [
  // `missing.html` has these without the app.
  group('styles', ['styles/index']),
  { name: 'index', tags: ['$initial'], test: (id) => !/\/src\/worker\/|\.html$/.test(id) },
  // Some lobbies need these, and an invitation has only 100 KB, so each stays alone.
  ...['ui/game', 'ui/MenuItem', 'net/passages', 'games/scenarios/words'].map((module) =>
    group('lobby', [module]),
  ),
  group('parts', [
    'account/(FormTeam|TeamName)',
    'home/TableList',
    'lib/tonight',
    'lobby/(HouseRules|Tempo)',
    'net/(dilemmas|fetched|phone-languages|season|teams|unsaved)',
    'ui/(Confirm|Countdown|Counter|HowToPlay|Passage|Picker)',
  ]),
  group('match', [
    'cues/give',
    'lib/steady',
    'table/(Chat|InMatch|TableMenu)',
    'ui/(Celebration|Flights|Podium|ReadyDock|ring|RoundOver|Standings|TableLayout|Winners)',
  ]),
  group('dilemmas', [
    'games/scenarios/(Argument|HostNotes|NextTeam|Note|Option|upcoming/Upcoming)',
    'games/scenarios/create/(Length|Titles)',
  ]),
];
