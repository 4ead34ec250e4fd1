// The page's own sentences and numbers, in the reader's language. The words are in data/locales/.

/** @type {Record<string, string>} */
let wording = {};
/** Made when first needed, since `Intl` is slow to start. @type {Intl.PluralRules | undefined} */
let plurals;

export const language = () => document.documentElement.lang;

/** @param {Record<string, string>} words the answer of the `words` method */
export function useWording(words) {
  wording = words;
  plurals = undefined;
}

/** @param {string} key @param {Record<string, string | number>} values a `count` chooses among the plural forms */
export function t(key, values = {}) {
  const form = `${key}_other` in wording && (plurals ??= new Intl.PluralRules(language())).select(Number(values.count));
  const text = form ? (wording[`${key}_${form}`] ?? wording[`${key}_other`]) : wording[key];
  if (text === undefined) throw new Error(`no wording for ${key}`);
  return text.replace(/\{\{(\w+)\}\}|\{(\d)\}/g, (_, name, place) => String(values[name] ?? Object.values(values)[place]));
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
  if (value > 0 && value < step / 2) return `<${t('advice.percent', { number: number(step, decimals) })}`;
  if (value < 100 && value > 100 - step / 2) return `>${t('advice.percent', { number: number(100 - step, decimals) })}`;
  return t('advice.percent', { number: number(value, decimals) });
}

/** @param {RulesView} rules @param {string | undefined} name */
export function cellLabel(rules, name) {
  for (const { cells } of rules.boxes) for (const cell of cells) if (cell.name === name) return cell.label;
  return '';
}

/** "keep 6 6 6", to stand in a list or a sentence. @param {RulesView} rules @param {Offer} move */
export function phrase(rules, move) {
  if (move.keep) return move.keep.length > 0 ? t('advice.keep', { dice: move.keep.join(' ') }) : t('advice.keep_none');
  const cell = cellLabel(rules, move.box);
  if (move.points === undefined) return t('advice.announce', { box: cell });
  return move.points > 0 ? t('advice.score', { points: move.points, box: cell }) : t('advice.cross', { box: cell });
}

/** "Keep 6 6 6 and roll two." @param {RulesView} rules @param {Offer} move */
export function instruction(rules, move) {
  if (move.keep?.length === 0) return t('advice.do_keep_none');
  if (move.keep) return t('advice.do_keep', { dice: move.keep.join(' '), count: t(`advice.count${rules.dice - move.keep.length}`) });
  const cell = cellLabel(rules, move.box);
  if (move.points === undefined) return t('advice.do_announce', { box: cell });
  return move.points > 0 ? t('advice.do_score', { points: move.points, box: cell }) : t('advice.do_cross', { box: cell });
}
