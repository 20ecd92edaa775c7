import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { commands } from '../commands/index.js';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) =>
    name.endsWith('.ts') ? join(folder, name) : [],
  );

// A type loads nothing, so it may be named from anywhere.
const IMPORT = /^(?:import|export) (?!type )[^;]*? from '([^']+)'/gm;
const LAZY_IMPORT = /\bimport\('([^']+)'\)/g;

function importsOf(file, form = IMPORT) {
  const named = readFileSync(file, 'utf8').matchAll(form);
  return Array.from(named, ([, name]) =>
    name.startsWith('.') ? join(dirname(file), name).replace(/\.js$/, '.ts') : name,
  );
}

function loadedBy(files) {
  const loaded = new Set<string>(files);
  for (const file of loaded) if (file.endsWith('.ts')) for (const name of importsOf(file)) loaded.add(name);
  return [...loaded];
}

/** Each may load only those before it. */
const LAYERS =
  `errors.ts lists.ts on-demand.ts package-file.ts text log.ts model sizing capacity diagnosis config hadoop storage records
  digest counts history report evidence command collect gather alerts server slack delivery worker doctor replay web
  commands jobs cli`.split(/\s+/);
const layerOf = (file) => (file === 'src/worker/thread.ts' ? 'cli' : file.replace(/^src\//, '').split('/')[0]);
const sources = ['src', 'commands', 'jobs'].flatMap(filesIn);

it('gives every folder a place in the order', () => {
  expect([...new Set(sources.map(layerOf))].toSorted()).toEqual(LAYERS.toSorted());
});

it('lets no folder load one that comes after it, at once or lazily', () => {
  const upward = sources.flatMap((file) =>
    [...importsOf(file), ...importsOf(file, LAZY_IMPORT)]
      .filter((name) => name.endsWith('.ts') && LAYERS.indexOf(layerOf(name)) > LAYERS.indexOf(layerOf(file)))
      .map((name) => `${file} -> ${name}`),
  );
  expect(upward).toEqual([]);
});

it.each(['model', 'diagnosis', 'sizing', 'capacity', 'digest', 'counts', 'report'])(
  'src/%s is pure: nothing that it loads can fetch or store',
  (folder) => {
    const impure =
      /^(?:node:(?:fs|net|http|child_process|worker_threads)|undici|ioredis|bullmq|@slack|@electric-sql|src\/(?:evidence|hadoop\/(?:service|transport)))/;
    expect(loadedBy(filesIn(`src/${folder}`)).filter((name) => impure.test(name))).toEqual([]);
  },
);

it('lets only the entry points import commands and jobs', () => {
  const importers = filesIn('src').filter((file) => importsOf(file).some((name) => /^(?:commands|jobs)\//.test(name)));
  expect(importers.toSorted()).toEqual([
    'src/cli/answer-thread.ts',
    'src/cli/start.ts',
    'src/cli/terminal.ts',
    'src/worker/thread.ts',
  ]);
});

it('loads neither Slack, the queue nor a database for a terminal command', () => {
  const loaded = loadedBy(['src/cli/main.ts', 'src/cli/terminal.ts']);
  expect(loaded).toContain('commands/why.ts');
  expect(loaded.filter((name) => /^(?:@slack|bullmq|ioredis|pino|prom-client|@electric-sql)/.test(name))).toEqual([]);
});

it('registers every file of commands/', () => {
  expect([...commands.map(({ name }) => `${name}.ts`), 'index.ts'].toSorted()).toEqual(
    readdirSync('commands').toSorted(),
  );
});
