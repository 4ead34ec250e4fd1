// From a ruleset to what the form edits, and back. The checks are made here as well as by the service,
// so that an edit reaches the other screens at once and every faulty field is marked, not only the first.

export const LIMITS = { boxes: 20, columns: 6, points: 10_000, multiplier: 20, nameBytes: 80, descriptionBytes: 1000 };
export const PATTERNS = /** @type {const} */ (['face', 'groups', 'run', 'any_of']);

/** @param {string} text */
export const bytesIn = (text) => new TextEncoder().encode(text).length;

/** @param {Draft} draft */
export const boxesOf = (draft) => draft.boxes.filter((box) => !box.isRemoved);

/** @param {BoxRule} box @returns {DraftBox} */
export const draftBox = (box) => ({
  id: box.id,
  label: box.label ?? '',
  aliases: box.aliases,
  kind: PATTERNS.find((key) => box[key] !== undefined) ?? 'any',
  face: box.face ?? 1,
  groups: box.groups ?? [2],
  same_face: Boolean(box.same_face),
  run: box.run ?? 4,
  any_of: box.any_of?.join(' ') ?? '135',
  points: String(box.points ?? ''),
  add: box.add ?? 'none',
  subtract: Boolean(box.subtract),
});

/** @param {Ruleset} ruleset @returns {Draft} */
export function toDraft(ruleset) {
  const { boxes, upper_bonus: bonus, extra_yahtzee: extra, ordered_pair: pair } = ruleset;
  const [last, previous = last] = boxes.map(({ id }) => id).reverse();
  const alike = boxes.find(({ groups }) => groups?.[0] === ruleset.dice)?.id ?? last;
  // Three of each face is what bonuses usually ask for.
  const par = 3 * boxes.reduce((sum, { face = 0 }) => sum + face, 0) || 63;
  return {
    name: ruleset.name,
    description: ruleset.description,
    aliases: ruleset.aliases,
    dice: ruleset.dice,
    rolls: ruleset.rolls,
    boxes: boxes.map(draftBox),
    upper_bonus: {
      isOn: Boolean(bonus),
      threshold: String(bonus ? (bonus.threshold ?? '') : par),
      points: String(bonus ? (bonus.points ?? '') : 35),
      add_excess: Boolean(bonus?.add_excess),
    },
    extra_yahtzee: {
      isOn: Boolean(extra),
      box: extra?.box ?? alike,
      points: String(extra ? (extra.points ?? '') : 100),
      limit: String(extra?.limit ?? ''),
      joker: extra?.joker ?? 'none',
    },
    ordered_pair: { isOn: Boolean(pair), high: pair?.high ?? previous, low: pair?.low ?? last },
    columns: (ruleset.columns ?? [{ id: 'free', kind: 'free' }]).map(({ id, kind, multiplier = 1 }) => ({
      id,
      kind,
      multiplier: String(multiplier),
    })),
    removedColumns: [],
  };
}

/** Why each optional rule can't apply to the sheet as it stands, as a wording key. @param {Draft} draft */
export function pauses(draft) {
  const boxes = boxesOf(draft);
  /** @param {string[]} ids */
  const lacking = (...ids) => (ids.every((id) => boxes.some((box) => box.id === id)) ? '' : 'house.paused_box');
  return {
    upper_bonus: boxes.some(({ kind }) => kind === 'face') ? '' : 'house.paused_faces',
    extra_yahtzee: draft.columns.length > 1 ? 'house.paused_columns' : lacking(draft.extra_yahtzee.box),
    ordered_pair: lacking(draft.ordered_pair.high, draft.ordered_pair.low),
  };
}

class Reader {
  /** @type {DraftFault[]} */
  faults = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  /** @param {string} path @param {DraftFault['words']} words */
  fail(path, ...words) {
    this.faults.push({ path, words });
  }

  /** An empty field is 0. @param {string} path @param {string} text */
  whole(path, text, least = 0, most = LIMITS.points) {
    const value = Number(text);
    if (!/^\d*$/.test(text.trim()) || value < least || value > most) this.fail(path, 'house.whole', least, most);
    return value;
  }

  /** @param {string} path @param {string} text */
  text(path, text, most = LIMITS.nameBytes) {
    if (bytesIn(text.trim()) > most) this.fail(path, 'house.too_long');
    return text.trim() || undefined;
  }

  /** @param {DraftBox} box @param {string} path @returns {Partial<BoxRule>} */
  pattern({ kind, groups, same_face: sameFace, run, any_of: typed }, path) {
    const { dice } = this.draft;
    /** @param {number} needed */
    const fit = (needed) => (needed >= 1 && needed <= dice) || this.fail(path, 'house.needs_dice', needed, dice);
    if (kind === 'groups') {
      fit(groups.includes(0) ? 0 : groups.reduce((sum, size) => sum + size, 0));
      return { groups, same_face: sameFace || undefined };
    }
    if (kind === 'run') {
      fit(run);
      return { run };
    }
    if (kind !== 'any_of') return {};
    const sets = typed.split(/[\s,;.]+/).filter(Boolean);
    if (sets.length === 0 || !sets.every((set) => /^[1-6]+$/.test(set))) this.fail(path, 'house.bad_sets');
    else fit(Math.max(...sets.map((set) => set.length)));
    return { any_of: sets };
  }

  /** @param {DraftBox} box @returns {BoxRule} */
  box(box) {
    const path = `boxes[${this.draft.boxes.indexOf(box)}]`;
    const named = { id: box.id, label: this.text(`${path}.label`, box.label) ?? box.firstLabel, aliases: box.aliases };
    if (box.kind === 'face') {
      const first = boxesOf(this.draft).find(({ kind, face }) => kind === 'face' && face === box.face);
      if (first !== box) this.fail(`${path}.face`, 'house.face_taken', box.face);
      else this.whole(`${path}.face`, String(box.face), 1, 6);
      return { ...named, face: box.face };
    }
    return {
      ...named,
      ...this.pattern(box, `${path}.${box.kind}`),
      points: this.whole(`${path}.points`, box.points) || undefined,
      add: box.add === 'none' ? undefined : box.add,
      subtract: box.subtract || undefined,
    };
  }

  /** @returns {Partial<Ruleset>} */
  options() {
    const { upper_bonus: bonus, extra_yahtzee: extra, ordered_pair: pair } = this.draft;
    const paused = pauses(this.draft);
    const hasPair = pair.isOn && !paused.ordered_pair;
    if (hasPair && pair.high === pair.low) this.fail('ordered_pair.low', 'house.same_box');
    return {
      ...(bonus.isOn &&
        !paused.upper_bonus && {
          upper_bonus: {
            threshold: this.whole('upper_bonus.threshold', bonus.threshold, 1),
            points: this.whole('upper_bonus.points', bonus.points),
            add_excess: bonus.add_excess || undefined,
          },
        }),
      ...(hasPair && { ordered_pair: { high: pair.high, low: pair.low } }),
      ...(extra.isOn &&
        !paused.extra_yahtzee && {
          extra_yahtzee: {
            box: extra.box,
            points: this.whole('extra_yahtzee.points', extra.points),
            limit: extra.limit.trim() ? this.whole('extra_yahtzee.limit', extra.limit) : undefined,
            joker: extra.joker,
          },
        }),
    };
  }

  columns() {
    const columns = this.draft.columns.map(({ id, kind, multiplier }, place) => {
      const times = this.whole(`columns[${place}].multiplier`, multiplier.trim() || '1', 1, LIMITS.multiplier);
      return { id, kind, multiplier: times === 1 ? undefined : times };
    });
    return JSON.stringify(columns) === '[{"id":"free","kind":"free"}]' ? undefined : columns;
  }

  ruleset() {
    const { draft } = this;
    const name = this.text('name', draft.name) ?? '';
    if (!name) this.fail('name', 'house.no_name');
    if (boxesOf(draft).length > LIMITS.boxes) this.fail('boxes', 'house.most_boxes', LIMITS.boxes);
    if (draft.columns.length > LIMITS.columns) this.fail('columns', 'house.most_columns', LIMITS.columns);
    return {
      format: 1,
      name,
      description: this.text('description', draft.description ?? '', LIMITS.descriptionBytes),
      aliases: draft.aliases,
      dice: draft.dice,
      rolls: draft.rolls,
      boxes: boxesOf(draft).map((box) => this.box(box)),
      ...this.options(),
      columns: this.columns(),
    };
  }
}

/** @param {Draft} draft @returns {{ruleset: Ruleset, faults: DraftFault[]}} the ruleset is void if there are faults */
export function fromDraft(draft) {
  const reader = new Reader(draft);
  return { ruleset: JSON.parse(JSON.stringify(reader.ruleset())), faults: reader.faults };
}

/** Equal for rulesets that differ only in their wording. @param {Ruleset} ruleset */
export const meaningOf = (ruleset) =>
  JSON.stringify(ruleset, (key, value) => (['name', 'description', 'aliases', 'label'].includes(key) ? undefined : value));
