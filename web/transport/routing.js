// Which worker a call belongs to, so that nothing quick waits behind anything slow.

const NEVER_SOLVE = ['describe', 'games', 'match', 'record', 'rules', 'totals', 'version'];
/** Only the larger module has these, and `train`. service/study/methods.cpp lists them. */
const STUDY = ['analyze', 'compare', 'guide', 'habits', 'odds', 'quiz', 'report', 'scoresheet', 'simulate', 'solve', 'stats', 'words'];

/** @param {unknown} text @returns {Record<string, any>} nothing for what is no JSON object */
function fieldsOf(text) {
  try {
    return Object(JSON.parse(String(text)));
  } catch {
    return {};
  }
}

/**
 * `topic` is the same for calls about one game, which can use each other's solves.
 * @param {SolverCall} call
 * @returns {{lane: 'score' | 'quick' | 'average' | 'chance' | 'study' | 'training', topic: string}}
 */
export function routeOf({ route, body, game = 'yahtzee' }) {
  const request = fieldsOf(body);
  const actions = [request.action ?? []].flat().map(Object);
  const named = /^rules: *(.*)$/m.exec(String(request.record ?? body))?.[1] ?? request.rules ?? game;
  const topic = JSON.stringify(String(named).startsWith('{') ? fieldsOf(named) : named);

  const asksSolver = actions.some((action) => action.do === 'computer' || action.move === 'best');
  if (NEVER_SOLVE.includes(route) && !asksSolver) return { lane: 'score', topic };
  if (route === 'train') return { lane: 'training', topic };
  if (STUDY.includes(route)) return { lane: 'study', topic: `${route === 'habits' ? '' : topic} ${route} ${request.strategy} ${request.max_rules}` };
  if (request.quick) return { lane: 'quick', topic };
  const byChance = [request, request.request, ...actions].some(
    (part) => part?.win || part?.targets || part?.opponents?.length || typeof part?.target === 'number',
  );
  return { lane: byChance ? 'chance' : 'average', topic };
}
