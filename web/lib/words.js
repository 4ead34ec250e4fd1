// Sentences and numbers in the reader's language. The words are in data/wording/.

import { ask } from './api.js';

/** @type {Record<string, string>} */
let wording = {};

export const language = () => document.documentElement.lang;

/** @param {string} code */
export async function useLanguage(code) {
  document.documentElement.lang = code;
  wording = await ask('words');
}

/** @param {string} key @param {(string | number)[]} blanks */
export function t(key, ...blanks) {
  const text = (String(blanks[0]) === '1' && wording[`${key}.one`]) || wording[key];
  if (text === undefined) throw new Error(`no wording for ${key}`);
  return text.replace(/\{(\d)\}/g, (_, place) => String(blanks[place]));
}

/** Not `Intl`, whose first use would hold up the first advice. @param {number} value */
export function number(value, decimals = 1) {
  const [thousands, point] = language() === 'fr' ? ['\u202f', ','] : [',', '.'];
  const [whole, ...fraction] = value.toFixed(decimals).split('.');
  return [whole.replace(/\B(?=(\d{3})+$)/g, thousands), ...fraction].join(point);
}

/** Never rounds to 0% or 100% unless it is that. @param {number} chance */
export function percent(chance, decimals = 1) {
  const step = 10 ** -decimals;
  const value = 100 * chance;
  if (value > 0 && value < step / 2) return `<${t('advice.percent', number(step, decimals))}`;
  if (value < 100 && value > 100 - step / 2) return `>${t('advice.percent', number(100 - step, decimals))}`;
  return t('advice.percent', number(value, decimals));
}

/** @param {RulesView} rules @param {string | undefined} name */
export function cellLabel(rules, name) {
  for (const { cells } of rules.boxes) for (const cell of cells) if (cell.name === name) return cell.label;
  return '';
}

/** "keep 6 6 6", to stand in a list or a sentence. @param {RulesView} rules @param {Offer} move */
export function phrase(rules, move) {
  if (move.keep) return move.keep.length > 0 ? t('advice.keep', move.keep.join(' ')) : t('advice.keep_none');
  const cell = cellLabel(rules, move.box);
  if (move.points === undefined) return t('advice.announce', cell);
  return move.points > 0 ? t('advice.score', move.points, cell) : t('advice.cross', cell);
}

/** "Keep 6 6 6 and roll two." @param {RulesView} rules @param {Offer} move */
export function instruction(rules, move) {
  if (move.keep?.length === 0) return t('advice.do_keep_none');
  if (move.keep) return t('advice.do_keep', move.keep.join(' '), t(`advice.count${rules.dice - move.keep.length}`));
  const cell = cellLabel(rules, move.box);
  if (move.points === undefined) return t('advice.do_announce', cell);
  return move.points > 0 ? t('advice.do_score', move.points, cell) : t('advice.do_cross', cell);
}
