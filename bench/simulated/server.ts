import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { loadCluster } from '../../test/support/recordings.js';
import { startReplay } from '../../test/support/replay-server.js';
import type { Shape, Traffic } from './cluster.js';
import { appRowAt, appsListed, indexOf, scenarioAt } from './day.js';
import { asRecordedContainer, enlarged, HUGE_SEQUENCE, jsonList } from './huge-app.js';
import { AS_RECORDED, CLUSTER_TIMESTAMP, labReply, scenarioNamed, stemOf } from './lab-replies.js';

// The simulated cluster's own process. It answers from the lab's recordings, multiplied to the shape that it is told.

const JSON_TYPE = { 'content-type': 'application/json' };
const STEM = new RegExp(`${CLUSTER_TIMESTAMP}_(\\d+)`);

const replay = await startReplay(loadCluster(), {
  intercept(request, response) {
    if (request.headers[AS_RECORDED]) return false;
    answer(request, response).catch((error) => {
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
    return true;
  },
});
const recorded = async (path: string) => JSON.parse((await labReply(`${replay.rmUrl}/ws/v1/cluster/${path}`)).body);
const [{ apps }, { nodes }, { clusterInfo }, { clusterMetrics }] = await Promise.all(
  ['apps', 'nodes', 'info', 'metrics'].map(recorded),
);
const recordedRows = new Map<string, object>(apps.app.map((row) => [row.id, row]));

let shape: Shape;
let nodeIds: string[] = [];
let nodeList: Buffer;
let traffic: Traffic = { paths: [], bytes: 0 };

/** The recorded nodes come last, where a search finds them latest. The copies share their web addresses. */
function reshape(next: Shape) {
  shape = next;
  const copies = Array.from({ length: shape.nodes - nodes.node.length }, (_, index) => {
    const nodeHostName = `worker-${index}.simulated.invalid`;
    return { ...nodes.node[index % nodes.node.length], id: `${nodeHostName}:8041`, nodeHostName, numContainers: 8 };
  });
  const node = [...copies, ...nodes.node];
  nodeIds = node.map(({ id }) => id);
  nodeList = Buffer.from(JSON.stringify({ nodes: { node } }));
}

function* appRows(query: URLSearchParams) {
  for (const index of appsListed(shape, query)) yield appRowAt(shape, index, recordedRows);
}

function ofCluster({ pathname, searchParams }: URL): Iterable<string | Buffer> | undefined {
  const [, name, sequence] = /^\/ws\/v1\/cluster\/(\w+)(?:\/application_\d+_(\d+))?$/.exec(pathname) ?? [];
  if (sequence && Number(sequence) !== HUGE_SEQUENCE)
    return [`{"app":${appRowAt(shape, indexOf(Number(sequence)), recordedRows)}}`];
  if (name === 'apps' && !sequence) return jsonList('{"apps":{"app":[', appRows(searchParams), ']}}');
  if (name === 'nodes') return [nodeList];
  if (name === 'info') return [JSON.stringify({ clusterInfo: { ...clusterInfo, startedOn: 1 } })];
  if (name !== 'metrics') return undefined;
  const counters = { appsCompleted: shape.apps + 1, appsFailed: 0, appsKilled: 0 };
  return [JSON.stringify({ clusterMetrics: { ...clusterMetrics, ...counters } })];
}

/** Asks the recording about the app that this one is a copy of, and puts this one's id in the reply. */
async function ofApp(url: URL) {
  const [stem = CLUSTER_TIMESTAMP, sequence] = STEM.exec(url.pathname) ?? [];
  const huge = Number(sequence) === HUGE_SEQUENCE ? shape.huge : undefined;
  const original = huge ? scenarioNamed(huge.scenario) : sequence && scenarioAt(shape, indexOf(Number(sequence)));
  const recordedStem = original ? stemOf(original.applicationId) : stem;
  const path = huge ? asRecordedContainer(url.pathname) : url.pathname + url.search;
  const { status, headers, body } = await labReply(url.origin + path.replaceAll(stem, recordedStem));
  const own = (text: string) => text.replaceAll(recordedStem, stem);
  const reply = { status, headers: JSON.parse(own(JSON.stringify(headers))), body: own(body) };
  return { ...reply, chunks: huge ? enlarged(huge, url, reply, nodeIds) : [reply.body] };
}

async function answer(request: IncomingMessage, response: ServerResponse) {
  const url = new URL(request.url ?? '', `http://${request.headers.host}`);
  replay.requests.length = 0;
  traffic.paths.push(url.pathname);
  if (shape.latencyMs) await setTimeout(shape.latencyMs);
  const listed = ofCluster(url);
  const { status, headers, chunks } = listed ? { status: 200, headers: JSON_TYPE, chunks: listed } : await ofApp(url);
  function* counted() {
    for (const chunk of chunks) {
      traffic.bytes += chunk.length;
      yield chunk;
    }
  }
  response.writeHead(status, headers);
  if (Array.isArray(chunks)) response.end([...counted()][0]);
  else await pipeline(counted(), response);
}

process.on('message', (next: Shape | 'traffic') => {
  if (next !== 'traffic') reshape(next);
  process.send?.(traffic);
  traffic = { paths: [], bytes: 0 };
});
process.on('disconnect', () => process.exit());
process.send?.({ YARN_RM_URL: replay.rmUrl, SPARK_HISTORY_URL: replay.sparkHistoryUrl });
