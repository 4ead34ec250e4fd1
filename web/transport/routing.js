// Which worker a call belongs to, so that nothing quick waits behind anything slow.

/**
 * `topic` is the same for calls about one game, which can use each other's solves.
 * @param {string} route @param {Record<string, any>} request @param {SiteFiles['methods']} methods
 * @returns {{lane: 'score' | 'quick' | 'average' | 'chance' | 'study' | 'training', topic: string}}
 */
export function routeOf(route, request, methods) {
  const marks = methods[route] ?? [];
  const actions = [request.action ?? []].flat();
  const topic = JSON.stringify(request.rules ?? '');

  const asksSolver = actions.some((action) => action.do === 'computer' || action.move === 'best');
  if (marks.includes('x-never-solves') && !asksSolver) return { lane: 'score', topic };
  if (marks.includes('x-runs-alone')) return { lane: 'training', topic };
  if (marks.includes('x-large-module')) return { lane: 'study', topic: `${topic} ${route} ${request.strategy} ${request.max_rules}` };
  if (request.quick) return { lane: 'quick', topic };
  const byChance = [request, ...actions].some((part) => part.win || part.opponents?.length || typeof part.target === 'number');
  return { lane: byChance ? 'chance' : 'average', topic };
}
