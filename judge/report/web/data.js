// What judge/report/html wrote into the page: parcels of deflated text in base64, one a line.
// Only the last, the index, and the results that it names are opened at the start.

/**
 * @typedef {object} Test
 * @property {string} name
 * @property {string} verdict
 * @property {number | null} score
 * @property {string} message
 * @property {number} cpu_seconds
 * @property {number} wall_seconds
 * @property {number} memory_kib
 * @property {Record<string, number>} stats
 * @property {string} [evidence] its folder, if one was kept
 */

/**
 * @typedef {object} Result
 * @property {string} submission
 * @property {string} [language]
 * @property {string} verdict
 * @property {string} [message]
 * @property {number | null} score
 * @property {number} max_score
 * @property {{name: string, score: number | null, max_score: number}[]} groups
 * @property {Test[]} tests
 */

/**
 * Numbers of parcels.
 * @typedef {object} Evidence
 * @property {number[]} transcript to be joined
 * @property {boolean} clipped whether the transcript's middle is missing
 * @property {number} stderr
 * @property {number} jury
 * @property {[scene: number, moves: number] | null} replay
 */

/**
 * @typedef {object} Report
 * @property {string} title
 * @property {string} folder
 * @property {string[]} settings
 * @property {number} cpuSeconds
 * @property {number} memoryMib
 * @property {string[]} tests
 * @property {Result[]} results
 * @property {number} unjudged
 * @property {[path: string, reason: string][]} skipped
 * @property {[folder: string, evidence: Evidence][]} evidence
 * @property {string | null} view the module that draws replays
 */

const parcels = (document.getElementById("parcels")?.textContent ?? "").trim().split("\n");

/** @param {number} parcel */
export function unpack(parcel) {
  const binary = atob(parcels[parcel]);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

/** @param {number} parcel */
export const unpackJson = async (parcel) => JSON.parse(await unpack(parcel));

const index = await unpackJson(parcels.length - 1);

/** @type {Report} */
export const report = { ...index, results: await unpackJson(index.results) };

const evidenceByFolder = new Map(report.evidence);

/** @param {Test} test */
export const evidenceOf = (test) => evidenceByFolder.get(test.evidence ?? "");

/** @param {Test} test */
export const isLeftOut = (test) => Boolean(test.evidence) && !evidenceOf(test);

/** Unless every test has its evidence here, those that do are underlined. */
export const underlining = !report.results.every(
  (result) => result.verdict === "CE" || result.tests.every(evidenceOf),
);

/** @param {Test} test */
export const cellClass = (test) => `verdict ${test.verdict}${underlining && evidenceOf(test) ? " kept" : ""}`;

/**
 * The address of a submission's page, or of one of its tests.
 * @param {number} submission
 * @param {number} [test]
 */
export const linkTo = (submission, test) => `#${submission + 1}${test === undefined ? "" : `/${test + 1}`}`;
