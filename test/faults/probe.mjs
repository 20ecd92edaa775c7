// Loaded into each of the bot's threads with --import. It can set their clock, and reports what they hold.
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { isMainThread, workerData } from 'node:worker_threads';

const { PROBE_CLOCK_FILE, PROBE_SAMPLES_FILE, PROBE_SECONDS } = process.env;

if (PROBE_CLOCK_FILE) {
  const RealDate = Date;
  let offsetMs = 0;
  const read = () => {
    offsetMs = Number(readFileSync(PROBE_CLOCK_FILE, 'utf8') || offsetMs);
  };
  read();
  setInterval(read, 100).unref();
  const now = () => RealDate.now() + offsetMs;
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, values, newTarget) =>
      Reflect.construct(target, values.length > 0 ? values : [now()], newTarget),
    get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
  });
}

function sample() {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  const figures = {
    thread: isMainThread ? 'bot' : workerData.settings ? 'worker' : 'commands',
    seconds: process.uptime(),
    heapMb: (heapUsed + external) / 1024 ** 2,
    rssMb: rss / 1024 ** 2,
    handles: process.getActiveResourcesInfo().length,
    files: readdirSync('/dev/fd').length,
  };
  appendFileSync(PROBE_SAMPLES_FILE, `${JSON.stringify(figures)}\n`);
}

if (PROBE_SAMPLES_FILE) setInterval(sample, Number(PROBE_SECONDS) * 1000).unref();
