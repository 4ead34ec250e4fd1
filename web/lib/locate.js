// Where the page's own files are: beside it on a host, or in memory when the whole site is one file.

/**
 * In the one-file site, the blob URL that site/one_file_start.js made for each path.
 * @type {Map<string, string> | undefined}
 */
const unpacked = Reflect.get(globalThis, 'yatzFiles');

export const isOneFile = Boolean(unpacked);

/** @param {string} path from the page's folder */
export const locate = (path) => unpacked?.get(path) ?? new URL(path, document.baseURI).href;
