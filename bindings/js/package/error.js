/** The service's `error` object, as an exception. */
export class YatzError extends Error {
  name = 'YatzError';

  /** @param {import('./protocol.js').Refusal} refusal @param {ErrorOptions} [options] */
  constructor({ message, field, code, ...details }, options) {
    super(message, options);
    this.field = field;
    this.code = code;
    Object.assign(this, details);
  }
}
