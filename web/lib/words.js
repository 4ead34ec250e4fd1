// The page's own sentences and numbers, in the reader's language. The words are in data/locales/.

/** @type {Record<string, string>} */
let wording = {};
/**
 * The plural rules for each number of decimals. They are made when first needed, since `Intl` is slow to start.
 * @type {Intl.PluralRules[]}
 */
let plurals = [];

export const language = () => document.documentElement.lang;

/** @param {Record<string, string>} words the answer of the `words` method */
export function useWording(words) {
  wording = words;
  plurals = [];
}

/** @param {string} key */
export const hasWording = (key) => key in wording;

/** @param {string} key @param {Record<string, string | number | undefined>} values a `count` chooses among the plural forms @returns {string} */
export function t(key, values = {}) {
  const text = hasWording(`${key}_other`) ? (wording[`${key}_${formFor(values.count)}`] ?? wording[`${key}_other`]) : wording[key];
  if (text === undefined) throw new Error(`no wording for ${key}`);
  return text.replace(/\{\{(\w+)(, points)?\}\}/g, (_, name, unit) => (unit ? t('number.points', { count: values[name] }) : String(values[name])));
}

/** Plural rules tell 1 from 1.0, so they are given the decimals that show. @param {string | number | undefined} count @returns {string} */
function formFor(count) {
  const [whole, fraction = ''] = String(count).split(t('number.decimal')).map((part) => part.replace(/\D/g, ''));
  plurals[fraction.length] ??= new Intl.PluralRules(language(), { minimumFractionDigits: fraction.length });
  return plurals[fraction.length].select(Number(`${whole}.${fraction}`));
}

/** Formats a number without `Intl`, whose slow start would delay the first advice. @param {number} value */
export function number(value, decimals = 1) {
  const [whole, ...fraction] = value.toFixed(decimals).split('.');
  return [whole.replace(/\B(?=(\d{3})+$)/g, t('number.group')), ...fraction].join(t('number.decimal'));
}

/** Never rounds to 0% or 100% unless it is that. @param {number} chance */
export function percent(chance, decimals = 1) {
  const step = 10 ** -decimals;
  const value = 100 * chance;
  const sign = value > 0 && value < step / 2 ? '<' : value < 100 && value > 100 - step / 2 ? '>' : '';
  return sign + t('number.percent', { number: number({ '<': step, '>': 100 - step, '': value }[sign], decimals) });
}

/** @param {RulesView} rules @param {string | undefined} name */
export function cellLabel(rules, name) {
  for (const { cells } of rules.boxes) for (const cell of cells) if (cell.name === name) return cell.label;
  return '';
}
