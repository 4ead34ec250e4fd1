// Converts a ruleset to a draft, which is the state that the form edits. reader.js converts it back.

export const PATTERNS = /** @type {const} */ (['face', 'groups', 'run', 'any_of']);
export const USUAL_FACES = 6;
const ONE_COLUMN_JOKERS = ['forced', 'matching'];

/**
 * Returns the object that holds the field at a path such as `boxes[2].points`, and the field's name.
 * @param {any} whole @param {string} path @returns {[any, string]}
 */
export function locate(whole, path) {
  const steps = path.match(/\w+/g) ?? [''];
  return [steps.slice(0, -1).reduce((part, step) => part[step], whole), steps[steps.length - 1]];
}

/** @param {Draft} draft */
export const boxesOf = (draft) => draft.boxes.filter((box) => !box.isRemoved);

/** @param {DraftColumn} column */
export const hasMiddle = ({ kind }) => kind === 'outward' || kind === 'inward';

/** @param {DraftColumn} column */
export const mayTakeThrown = ({ kind }) => kind === 'dry' || kind === 'announced';

/** @param {BoxRule} box @returns {DraftBox} */
export const draftBox = (box) => ({
  id: box.id,
  label: box.label ?? '',
  aliases: box.aliases,
  kind: box.cases ? 'cases' : (PATTERNS.find((key) => box[key] !== undefined) ?? 'any'),
  face: box.face ?? 1,
  groups: box.groups ?? [2],
  same_face: Boolean(box.same_face),
  run: box.run ?? 4,
  any_of: box.any_of?.join(' ') ?? '135',
  points: String([box.points ?? ''].flat()[0]),
  later: [box.points].flat().slice(1).join(' '),
  times: [box.times].flat().join(' '),
  sum: box.sum?.join(' '),
  after: box.after,
  cases: box.cases?.map((way) => draftBox({ id: '', ...way })),
  add: box.add ?? 'none',
  subtract: Boolean(box.subtract),
});

/** @param {import('yatz').Award} [award] @returns {DraftAward} */
export const draftAward = ({ box = '', total = 100, count, points } = { points: 1 }) => ({
  box,
  kind: count === undefined ? 'total' : 'count',
  total: String(total),
  count: String(count ?? 1),
  points: String(points),
});

/** The draft's awards, except those whose box has been removed. @param {Draft} draft */
export const awardsOf = (draft) => draft.awards?.list.filter(({ box }) => !box || boxesOf(draft).some(({ id }) => id === box)) ?? [];

/** @param {Ruleset} ruleset @returns {Draft} */
export function toDraft(ruleset) {
  const { boxes, upper_bonus: bonus, extra_yahtzee: extra, ordered_pair: pair, spare_rolls: spare } = ruleset;
  const [last, previous = last] = boxes.map(({ id }) => id).reverse();
  const alike = boxes.find(({ groups }) => groups?.[0] === ruleset.dice)?.id ?? last;
  // Three of each face is what bonuses usually ask for.
  const par = 3 * boxes.reduce((sum, { face = 0 }) => sum + face, 0) || 63;
  return {
    name: ruleset.name,
    description: ruleset.description,
    aliases: ruleset.aliases,
    dice: ruleset.dice,
    faces: ruleset.faces,
    odd_die: ruleset.odd_die ? { isOn: true, low: ruleset.odd_die[0], high: ruleset.odd_die[1] } : undefined,
    rolls: ruleset.rolls,
    scored_dice: ruleset.scored_dice,
    last_turn_rolls: ruleset.last_turn_rolls,
    spare_rolls: spare && { isOn: true, start: String(spare.start ?? ''), save: Boolean(spare.save), per_turn: String(spare.per_turn ?? '') },
    awards: ruleset.awards ? { isOn: true, list: ruleset.awards.map((award) => draftAward(award)) } : undefined,
    served_win: ruleset.served_win ? { isOn: true, box: ruleset.served_win } : undefined,
    product: ruleset.product && { isOn: true, ...ruleset.product },
    boxes: boxes.map(draftBox),
    upper_bonus: {
      isOn: Boolean(bonus),
      threshold: String(bonus ? (bonus.threshold ?? '') : par),
      points: String(bonus ? (bonus.points ?? '') : 35),
      add_excess: Boolean(bonus?.add_excess),
      steps: bonus?.steps?.map(({ threshold, points }) => ({ threshold: String(threshold), points: String(points) })),
    },
    extra_yahtzee: {
      isOn: Boolean(extra),
      box: extra?.box ?? alike,
      points: String(extra ? (extra.points ?? '') : 100),
      limit: String(extra?.limit ?? ''),
      joker: extra?.joker ?? 'none',
    },
    ordered_pair: { isOn: Boolean(pair), high: pair?.high ?? previous, low: pair?.low ?? last },
    columns: (ruleset.columns ?? [{ id: 'free', kind: 'free' }]).map(({ multiplier = '', ...column }) => ({
      ...column,
      multiplier: String(multiplier),
    })),
    removedColumns: [],
  };
}

/**
 * For each optional rule, the wording key of the reason why it can't apply to this draft, or '' if it can.
 * @param {Draft} draft
 */
export function pauses(draft) {
  const boxes = boxesOf(draft);
  const { limit, joker } = draft.extra_yahtzee;
  const needsOneColumn = limit.trim() || ONE_COLUMN_JOKERS.includes(joker);
  /** @param {string[]} ids */
  const lacking = (...ids) => (ids.every((id) => boxes.some((box) => box.id === id)) ? '' : 'house.paused_box');
  return {
    upper_bonus: boxes.some(({ kind }) => kind === 'face') ? '' : 'house.paused_faces',
    extra_yahtzee: draft.columns.length > 1 && needsOneColumn ? 'house.paused_columns' : lacking(draft.extra_yahtzee.box),
    ordered_pair: lacking(draft.ordered_pair.high, draft.ordered_pair.low),
    product: draft.product ? lacking(draft.product.high, draft.product.low, draft.product.times) : '',
    spare_rolls: '',
    awards: '',
    served_win: draft.served_win ? lacking(draft.served_win.box) : '',
  };
}

/** Equal for rulesets that differ only in their wording. @param {Ruleset} ruleset */
export const meaningOf = (ruleset) =>
  JSON.stringify(ruleset, (key, value) => (['name', 'description', 'aliases', 'label'].includes(key) ? undefined : value));
