// The npm package. Each file also runs alone; together they share one installation and its solved tables.

import './answers.js';
import './failures.js';
import './cache.js';
import './types.js';
import './hosts.js';
