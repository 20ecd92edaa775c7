import type { Reply } from './lab-replies.js';

// A recorded app whose containers, tasks and logs are multiplied.

export interface HugeApp {
  scenario: string;
  containers: number;
  logBytes: number;
  /** How much routine output follows the recorded text of each log. */
  trailingBytes: number;
}

export const HUGE_SEQUENCE = 9000;
const FIRST_COPY = 1000;
const ROUTINE =
  '26/01/01 02:14:07 INFO TaskSetManager: Finished task 17.0 in stage 4.0 (TID 9041) in 412 ms (17/200)\n';

const sixDigits = (number: number) => String(number).padStart(6, '0');
const routine = (bytes: number) => ROUTINE.repeat(Math.ceil(bytes / ROUTINE.length));

/** A copy's logs are those of the first recorded worker container. */
export const asRecordedContainer = (path: string) =>
  path.replace(/(container_\d+_\d+_\d\d_)(\d{6})/, (id, start, number) =>
    number < FIRST_COPY ? id : `${start}000002`,
  );

function* containerRows({ containers }: HugeApp, body: string, nodeIds: string[]) {
  const rows = JSON.parse(body).container;
  const workers = rows.filter(({ containerId }) => !containerId.endsWith('_000001'));
  yield* rows.map((row) => JSON.stringify(row));
  for (let copy = 0; copy < containers - rows.length && workers.length > 0; copy++) {
    const row = workers[copy % workers.length];
    const id = row.containerId.slice(0, -6) + sixDigits(FIRST_COPY + copy);
    yield JSON.stringify({ ...row, assignedNodeId: nodeIds[copy % nodeIds.length] }).replaceAll(row.containerId, id);
  }
}

function* taskRows({ containers }: HugeApp, body: string) {
  const [failed] = JSON.parse(body).tasks.task;
  for (let copy = 1; copy < containers; copy++) {
    const id = failed.id.slice(0, -6) + sixDigits(copy);
    yield JSON.stringify({
      ...failed,
      id,
      state: 'SUCCEEDED',
      successfulAttempt: `${id.replace('task', 'attempt')}_0`,
    });
  }
  yield JSON.stringify(failed);
}

function logPart({ logBytes, trailingBytes }: HugeApp, body: string, size: number) {
  if (!size) throw new Error('A whole log was asked for.');
  const [start, end] = [body.indexOf('LogContents:\n') + 'LogContents:\n'.length, body.lastIndexOf('End of LogType:')];
  const recorded = body.slice(start, end);
  const part =
    size > 0
      ? (recorded + routine(size)).slice(0, size)
      : (routine(-size) + recorded + routine(trailingBytes)).slice(size);
  return body.slice(0, start).replace(/LogLength:\d+/, `LogLength:${logBytes}`) + part + body.slice(end);
}

export function* jsonList(opening: string, rows: Iterable<string>, closing: string) {
  let [chunk, comma] = [opening, ''];
  for (const row of rows) {
    [chunk, comma] = [chunk + comma + row, ','];
    if (chunk.length < 65_536) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk + closing;
}

/** The body of a reply about the huge app, in chunks. `whole` was recorded without a `size`. */
export function enlarged(app: HugeApp, url: URL, whole: Reply, nodeIds: string[]): Iterable<string> {
  const { status, body } = whole;
  if (status !== 200) return [body];
  if (/applicationhistory.*_000001\/containers$/.test(url.pathname))
    return jsonList('{"container":[', containerRows(app, body, nodeIds), ']}');
  if (url.pathname.endsWith('/tasks')) return jsonList('{"tasks":{"task":[', taskRows(app, body), ']}}');
  if (body.includes('LogContents:\n')) return [logPart(app, body, Number(url.searchParams.get('size')))];
  return [body.replace(/"fileSize":"[1-9]\d*"/g, `"fileSize":"${app.logBytes}"`)];
}
