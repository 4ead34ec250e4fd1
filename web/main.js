// The frame around the screens: navigation, language and theme.

import { checking } from './house/editing.js';
import { leaveLocalStorage } from './keep/backup.js';
import { upgradeGames } from './keep/old_games.js';
import { ask, languageCodes, reasonFor } from './lib/api.js';
import { catalogue, loadCatalogue } from './lib/catalogue.js';
import { h, mount, redraw, redrawSoon } from './lib/dom.js';
import { locate } from './lib/locate.js';
import { openShelf, watch } from './lib/shelf.js';
import { load, save } from './lib/storage.js';
import { language, t, useWording } from './lib/words.js';
import { problem, select } from './parts/fields.js';
import { closeShare, drawShare } from './parts/share.js';
import { drawStatus } from './parts/status.js';
import { closeWhy, drawWhy } from './parts/why.js';
import { ignoreDoubleTaps } from './play/double_tap.js';
import { currentGame } from './play/game.js';
import { askScreen } from './screens/ask.js';
import { gamesScreen } from './screens/games.js';
import { houseScreen } from './screens/house.js';
import { learnScreen } from './screens/learn.js';
import { reviewScreen } from './screens/review.js';
import { setupScreen } from './screens/setup.js';
import { tableScreen } from './screens/table.js';

/** @type {Record<string, View>} */
const SCREENS = {
  play: tableScreen,
  new: setupScreen,
  games: gamesScreen,
  ask: askScreen,
  review: reviewScreen,
  learn: learnScreen,
  rules: houseScreen,
};
const TABS = ['play', 'games', 'ask', 'review', 'learn', 'rules'];

let route = 'play';
let visit = new AbortController();
let isReady = false;
let failure = '';

async function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name, query] = location.hash.slice(1).split('?');
  route = Object.hasOwn(SCREENS, name) ? name : 'play';
  if (route === 'play' && !query && !currentGame()) route = 'new';
  isReady = false;
  failure = '';
  closeWhy();
  closeShare();
  document.title = `${t(SCREENS[route].title)} · yatz`;
  await checking;
  if (signal.aborted) return;
  const reason = await SCREENS[route].enter(new URLSearchParams(query), signal).then(() => '', reasonFor);
  if (signal.aborted) return;
  failure = reason;
  isReady = !failure;
  redraw();
}

/** @param {string} code */
async function speak(code) {
  document.documentElement.lang = code;
  const [words] = await Promise.all([ask('words'), loadCatalogue()]);
  // A later choice may have been answered first.
  if (code === language()) useWording(words);
}

/** `fr` of `fr-CA`. @param {string} code */
const mainPart = (code) => code.split('-')[0];

/** The stored choice, or else the browser's first that is on offer, or else the language of index.html. @param {string[]} codes */
function preferredOf(codes) {
  const matches = [String(load('language', '')), ...navigator.languages].map(
    (wish) => codes.find((code) => code === wish) ?? codes.find((code) => mainPart(code) === mainPart(wish)),
  );
  return matches.find(Boolean) ?? language();
}

/** Only the code shows until the menu is opened, since a phone has no room for a name. */
function drawLanguages() {
  /** @param {string} code */
  const choose = (code) => {
    save('language', code);
    void speak(code).then(navigate);
  };
  const menu = select(catalogue.languages.map(({ code, name }) => [code, name]), language(), choose, { 'aria-label': t('page.language') });
  return h('div.languages', h('span', { 'aria-hidden': true }, mainPart(language())), menu);
}

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const isDark = () => document.documentElement.dataset.theme === 'dark';

function applyTheme() {
  document.documentElement.dataset.theme = load('theme', systemDark.matches ? 'dark' : 'light');
  redraw();
}

function switchTheme() {
  save('theme', isDark() ? 'light' : 'dark');
  applyTheme();
}

function drawHeader() {
  const current = route === 'new' ? 'play' : route;
  return h(
    'header.top',
    h('span.brand', h('img', { src: locate('icon.svg'), alt: '', width: 26, height: 26 }), 'yatz'),
    h(
      'nav',
      TABS.map((tab) => h('a', { href: `#${tab}`, 'aria-current': tab === current && 'page' }, t(`page.tab_${tab}`))),
    ),
    drawLanguages(),
    h('button.theme', { onclick: switchTheme, 'aria-label': t('page.dark'), 'aria-pressed': isDark() }),
  );
}

const drawPage = () => [
  drawHeader(),
  h(
    'main',
    { tabindex: -1, 'data-key': route, 'aria-busy': !isReady && !failure },
    failure && [problem(failure), h('a.button', { href: '#new' }, t('page.new_game'))],
    isReady && SCREENS[route].draw(),
    !(isReady && SCREENS[route].hasDock?.()) && drawStatus(),
  ),
  drawWhy(),
  drawShare(),
];

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping =
    event.target instanceof Element && event.target.closest('input:not([type=radio]), select:not(.dock *), textarea, dialog');
  if (!isReady || isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // On some keyboards, the top row gives digits only with Shift.
  const key = (event.key !== '+' && /^Digit(\d)$/.exec(event.code)?.[1]) || event.key.toLowerCase();
  if (SCREENS[route].press?.(key, event)) event.preventDefault();
}

applyTheme();
systemDark.addEventListener('change', applyTheme);
const [codes] = await Promise.all([languageCodes(), openShelf().then(leaveLocalStorage)]);
applyTheme();
await speak(preferredOf(codes));
mount(drawPage);
watch((key) => {
  if (key === 'language') void speak(preferredOf(codes)).then(redraw);
  else if (key === 'theme') applyTheme();
  else redrawSoon();
});
await upgradeGames();
addEventListener('hashchange', () => {
  scrollTo(0, 0);
  void navigate();
});
addEventListener('keydown', onKey);
// No form is ever sent: its own handler does the work.
addEventListener('submit', (event) => event.preventDefault(), { capture: true });
ignoreDoubleTaps();
await navigate();
