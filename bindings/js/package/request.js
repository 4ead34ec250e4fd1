// From a caller's values to the text that the service reads.

import { YatzError } from './error.js';

/** As kInputBytes in engine/text/limits.hpp. */
const MOST_BYTES = 1 << 20;

/** Unlike `instanceof`, this also knows values from a frame or a test runner's sandbox. @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value).slice('[object '.length, -1);

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => kindOf(value) === 'Object';

/** @param {string} field @param {string} wanted */
export const badValue = (field, wanted) => new YatzError({ field, code: 'bad-value', message: `${field} must be ${wanted}.` });

const tooLarge = () => new YatzError({ field: 'request', code: 'too-large', message: `A request may have up to ${MOST_BYTES} bytes.` });

/** As JSON.stringify, but it refuses what that would quietly change: NaN would become null, which is an open box. @param {object} request */
function strictJson(request) {
  let leastBytes = 0;
  let field = 'request';
  let root = request;
  return JSON.stringify(request, function (key, value) {
    if (leastBytes === 0) root = value;
    else if (this === root) field = key;
    const kind = kindOf(value);
    const isTyped = ArrayBuffer.isView(value) && kind !== 'DataView';
    // Counted on the way, so that a vast request is never written out.
    leastBytes += 1 + (kind === 'String' || isTyped ? value.length : 0);
    if (leastBytes > MOST_BYTES) throw tooLarge();
    if (isTyped) return Array.from(/** @type {Uint8Array} */ (value));
    if (Number.isFinite(value) || ['Object', 'Array', 'String', 'Boolean', 'Null', 'Undefined'].includes(kind)) return value;
    throw new YatzError({ field, code: 'bad-json', message: `JSON can't hold ${kind === 'Number' ? value : `a ${kind}`}.` });
  });
}

/** A line as `yatz batch` reads it. @param {unknown} method @param {unknown} request */
export function requestText(method, request) {
  if (typeof method !== 'string') throw badValue('method', 'a name, such as "advise"');
  try {
    if (!isObject(request)) throw badValue('request', 'an object');
    if ((request.method ?? method) !== method) throw badValue('method', 'left out of the request, or the same as in the call');
    return strictJson({ ...request, method });
  } catch (cause) {
    if (cause instanceof YatzError) throw cause;
    throw new YatzError({ field: 'request', code: 'bad-json', message: `The request can't be written as JSON: ${cause}` }, { cause });
  }
}
