// Converts a draft to a ruleset. Mistyped values are passed on unchanged, so that the service can report them.

import { USUAL_FACES, awardsOf, boxesOf, hasMiddle, mayTakeThrown, pauses } from './draft.js';

/** Parses a whole number. An empty field is 0, and any other text is returned unchanged. @param {string} text */
const whole = (text) => (/^\d*$/.test(text.trim()) ? Number(text) : text);

/** Parses a list of numbers that are separated by spaces or punctuation. */
const list = (text = '') => text.split(/[\s,;./-]+/).filter(Boolean).map(whole);

/** @param {DraftBox} way a box, or one of its cases */
function wayOf({ kind, ...way }) {
  const points = whole(way.points);
  const later = list(way.later);
  const sum = list(way.sum).sort((a, b) => Number(a) - Number(b));
  return {
    ...(kind === 'groups' && { groups: way.groups, same_face: way.same_face || undefined }),
    ...(kind === 'run' && { run: way.run }),
    ...(kind === 'any_of' && { any_of: way.any_of.split(/[\s,;.]+/).filter(Boolean) }),
    ...(sum.length > 0 && { sum: sum.length === 1 ? [...sum, ...sum] : sum }),
    points: later.length > 0 ? [points, ...later] : points || undefined,
    add: way.add === 'none' ? undefined : way.add,
  };
}

/** @param {Draft} draft @param {DraftBox} box */
function boxOf(draft, box) {
  const named = { id: box.id, label: box.label.trim() || box.firstLabel, aliases: box.aliases };
  if (box.kind === 'face') return { ...named, face: box.face };
  const times = list(box.times);
  return {
    ...named,
    ...(box.kind === 'cases' ? { cases: box.cases?.map(wayOf) } : wayOf(box)),
    times: times.length > 1 ? times : times[0],
    after: boxesOf(draft).find(({ id }) => id === box.after)?.id,
    subtract: box.subtract || undefined,
  };
}

/** @param {DraftStep} step */
const stepOf = ({ threshold, points }) => ({ threshold: whole(threshold), points: whole(points) });

/** @param {DraftAward} award */
const awardOf = (award) => ({
  box: award.box || undefined,
  [award.kind]: whole(award[award.kind]),
  points: /^[-−]\d+$/.test(award.points.trim()) ? -Number(award.points.trim().slice(1)) : whole(award.points),
});

/** The rules that involve several boxes, except those that are unticked or can't apply. @param {Draft} draft */
function optionsOf(draft) {
  const { upper_bonus: bonus, extra_yahtzee: extra, ordered_pair: pair, product, served_win: served } = draft;
  const awards = draft.awards?.isOn ? awardsOf(draft).map(awardOf) : [];
  const paused = pauses(draft);
  const steps = bonus.steps?.length ? bonus.steps.map(stepOf) : undefined;
  const limit = extra.limit.trim() ? whole(extra.limit) : undefined;
  return {
    ...(bonus.isOn && !paused.upper_bonus && { upper_bonus: { ...stepOf(bonus), add_excess: bonus.add_excess || undefined, steps } }),
    ...(product?.isOn && !paused.product && { product: { high: product.high, low: product.low, times: product.times } }),
    ...(pair.isOn && !paused.ordered_pair && { ordered_pair: { high: pair.high, low: pair.low } }),
    ...(extra.isOn && !paused.extra_yahtzee && { extra_yahtzee: { box: extra.box, points: whole(extra.points), limit, joker: extra.joker } }),
    ...(awards.length > 0 && { awards }),
    ...(served?.isOn && !paused.served_win && { served_win: served.box }),
  };
}

/** @param {DraftColumn} column */
function columnOf(column) {
  const times = whole(column.multiplier.trim() || '1');
  return {
    id: column.id,
    kind: column.kind,
    middle: hasMiddle(column) ? column.middle : undefined,
    all_thrown: (mayTakeThrown(column) && column.all_thrown) || undefined,
    multiplier: times === 1 ? undefined : times,
  };
}

/** @param {Draft} draft @returns {Ruleset} */
export function fromDraft(draft) {
  const { spare_rolls: spare, odd_die: odd } = draft;
  const perTurn = !spare?.save && spare?.per_turn?.trim() ? whole(spare.per_turn) : undefined;
  const columns = draft.columns.map(columnOf);
  const ruleset = {
    format: 1,
    name: draft.name.trim(),
    description: draft.description?.trim() || undefined,
    aliases: draft.aliases,
    dice: draft.dice,
    faces: draft.faces === USUAL_FACES ? undefined : draft.faces,
    odd_die: odd?.isOn ? [odd.low, odd.high] : undefined,
    scored_dice: Number(draft.scored_dice) < draft.dice ? draft.scored_dice : undefined,
    rolls: draft.rolls,
    last_turn_rolls: draft.last_turn_rolls === draft.rolls ? undefined : draft.last_turn_rolls,
    spare_rolls: spare?.isOn ? { start: whole(spare.start), save: spare.save, per_turn: perTurn } : undefined,
    boxes: boxesOf(draft).map((box) => boxOf(draft, box)),
    ...optionsOf(draft),
    columns: JSON.stringify(columns) === '[{"id":"free","kind":"free"}]' ? undefined : columns,
  };
  return JSON.parse(JSON.stringify(ruleset));
}
