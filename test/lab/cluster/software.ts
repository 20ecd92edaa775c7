import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { LabOptions, Library } from './options.js';

export const JOB_SOURCES = fileURLToPath(new URL('../jobs', import.meta.url));
const POMS = fileURLToPath(new URL('poms', import.meta.url));
const BUILD_CONSTRAINTS = fileURLToPath(new URL('build-constraints.txt', import.meta.url));
const MINIO_VERSION = '2025.01.20.14.49.07';
const AIRFLOW_SPARK_PROVIDER = 'apache-airflow-providers-apache-spark==6.3.4';

interface Engine {
  jars: string;
  jobsJar: string;
}

export interface Software {
  javaHome: string;
  /** What keeps a JVM small, and lets Hadoop run on this Java. */
  javaFlags: string[];
  python: string;
  pythonPrefix: string;
  hadoopJars: string;
  sparkHome: string;
  hadoopJobsJar: string;
  sparkJobsJar: string;
  tez?: Engine;
  flink?: Engine;
  /** The folder of each library's jars. */
  libraries: Partial<Record<Library, string>>;
  minio?: string;
}

export function jarsOf({ libraries }: Software, library: Library): string {
  const folder = libraries[library];
  if (!folder) throw new Error(`This lab has no ${library}. Name its version in \`libraries\`.`);
  return folder;
}

async function run(
  program: string,
  args: string[],
  env?: NodeJS.ProcessEnv,
): Promise<{ stdout: string; stderr: string }> {
  try {
    return await promisify(execFile)(program, args, { maxBuffer: 2 ** 26, env: { ...process.env, ...env } });
  } catch (cause) {
    const output = cause instanceof Error && 'stdout' in cause ? `${cause.message}\n${cause.stdout}` : cause;
    throw new Error(
      `The lab needs a JDK, Maven, Python with pip and, for Java 8 and MinIO, micromamba; and ${program} failed: ${output}`,
      { cause },
    );
  }
}

/** A folder appears only once it is whole, so an interrupted download is never taken for a cache. */
async function cached(folder: string, fill: (partial: string) => Promise<unknown>): Promise<string> {
  if (existsSync(folder)) return folder;
  const partial = `${folder}.partial-${process.pid}`;
  mkdirSync(partial, { recursive: true });
  try {
    await fill(partial);
    if (!existsSync(folder)) renameSync(partial, folder);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  return folder;
}

async function findJavaHome(): Promise<string> {
  const { stderr } = await run('java', ['-XshowSettings:properties', '-version']);
  const home = /java\.home = (.+)/.exec(stderr)?.[1];
  if (!home) throw new Error('Could not tell where Java is installed. Set JAVA_HOME to a JDK.');
  return home.endsWith('/jre') ? dirname(home) : home;
}

async function compile(kind: string, folders: string[], javaHome: string, cacheDir: string): Promise<string> {
  const sources = readdirSync(join(JOB_SOURCES, kind)).map((name) => join(JOB_SOURCES, kind, name));
  const classpath = folders.map((jars) => `${jars}/*`).join(':');
  const hash = createHash('sha256').update(classpath).update(javaHome);
  for (const source of sources) hash.update(readFileSync(source));
  const folder = await cached(join(cacheDir, `jobs-${hash.digest('hex').slice(0, 12)}`), async (partial) => {
    const classes = join(partial, 'classes');
    mkdirSync(classes);
    const flags = ['-source', '8', '-target', '8', '-proc:none', '-nowarn', '-cp', classpath, '-d', classes];
    await run(join(javaHome, 'bin/javac'), [...flags, ...sources]);
    await run(join(javaHome, 'bin/jar'), ['cf', join(partial, 'etl.jar'), '-C', classes, '.']);
  });
  return join(folder, 'etl.jar');
}

function fetchOnce(
  { cacheDir, log }: LabOptions,
  [name, version]: [string, string],
  program: string,
  args: (folder: string) => string[],
  env?: NodeJS.ProcessEnv,
): Promise<string> {
  return cached(join(cacheDir, `${name.toLowerCase()}-${version}`), (partial) => {
    log(`Fetching ${name} ${version}`);
    return run(program, args(partial), env);
  });
}

export function fromMaven(options: LabOptions, name: string, version: string): Promise<string> {
  const pom = join(POMS, `${name.toLowerCase()}.xml`);
  return fetchOnce(options, [name, version], 'mvn', (folder) => [
    ...['-q', '-B', '-f', pom, 'dependency:copy-dependencies', '-DincludeScope=runtime'],
    ...[`-D${name.toLowerCase()}=${version}`, `-DoutputDirectory=${folder}`],
  ]);
}

function fromPyPi(options: LabOptions, name: string, version: string, project: string): Promise<string> {
  const args = (folder: string): string[] => [
    ...['-m', 'pip', 'install', '--quiet', '--no-deps', '--no-compile'],
    ...['--target', folder, `${project}==${version}`],
  ];
  // Older releases of pip read the first for a build, and newer ones the second.
  const env = { PIP_CONSTRAINT: BUILD_CONSTRAINTS, PIP_BUILD_CONSTRAINT: BUILD_CONSTRAINTS };
  return fetchOnce(options, [name, version], 'python3', args, env);
}

function fromCondaForge(options: LabOptions, name: string, version: string, project: string): Promise<string> {
  return fetchOnce(options, [name, version], 'micromamba', (partial) => [
    ...['create', '--quiet', '--yes', '--prefix', join(partial, 'env')],
    ...['--channel', 'conda-forge', `${project}=${version}`],
  ]);
}

export async function javaFromCondaForge(options: LabOptions, version: string): Promise<string> {
  const folder = await fromCondaForge(options, 'JDK', version, 'openjdk');
  // Java 8 is the environment itself; later ones are a folder in it.
  const nested = join(folder, 'env/lib/jvm');
  return existsSync(nested) ? nested : join(folder, 'env');
}

/** Resolves to the Python of a venv that has Airflow and its Spark provider. */
export async function fetchAirflow({ cacheDir, log }: LabOptions, version: string): Promise<string> {
  const venv = await cached(join(cacheDir, `airflow-${version}`), async (partial) => {
    log(`Fetching Airflow ${version}`);
    const install = (...args: string[]): Promise<unknown> =>
      run(join(partial, 'bin/python'), ['-m', 'pip', 'install', '--quiet', '--no-compile', ...args]);
    await run('python3', ['-m', 'venv', partial]);
    await install(`apache-airflow==${version}`, 'apache-airflow-providers-common-compat');
    // Its dependencies are large, and spark-submit needs none of them.
    await install('--no-deps', AIRFLOW_SPARK_PROVIDER);
  });
  return join(venv, 'bin/python');
}

/** Fetches what the options ask for from Maven Central, PyPI and conda-forge, and builds the lab's jobs, each only once. */
export async function fetchSoftware(options: LabOptions): Promise<Software> {
  const { javaVersion, tezVersion, flinkVersion, cacheDir } = options;
  const javaHome = realpathSync(
    javaVersion ? await javaFromCondaForge(options, javaVersion) : (options.javaHome ?? (await findJavaHome())),
  );
  const located = await run('python3', ['-c', 'import sys; print(sys.executable); print(sys.base_prefix)']);
  const [python = 'python3', pythonPrefix = '/usr'] = located.stdout.trim().split('\n');
  const [hadoopJars, sparkPackage, tezJars, flinkPackage] = await Promise.all([
    fromMaven(options, 'Hadoop', options.hadoopVersion),
    fromPyPi(options, 'Spark', options.sparkVersion, 'pyspark'),
    tezVersion && fromMaven(options, 'Tez', tezVersion),
    flinkVersion && fromPyPi(options, 'Flink', flinkVersion, 'apache-flink-libraries'),
  ]);
  const sparkHome = join(sparkPackage, 'pyspark');
  const engine = async (kind: string, jars: string): Promise<Engine> => ({
    jars,
    jobsJar: await compile(kind, [jars, hadoopJars], javaHome, cacheDir),
  });
  const [hadoopJobsJar, sparkJobsJar, tez, flink] = await Promise.all([
    compile('hadoop', [hadoopJars], javaHome, cacheDir),
    compile('spark', [join(sparkHome, 'jars')], javaHome, cacheDir),
    tezJars ? engine('tez', tezJars) : undefined,
    flinkPackage ? engine('flink', join(flinkPackage, 'pyflink/lib')) : undefined,
  ]);
  const libraries = await Promise.all(
    Object.entries(options.libraries).map(async ([name, version]) => [name, await fromMaven(options, name, version)]),
  );
  const minio = options.backends.includes('s3')
    ? join(await fromCondaForge(options, 'MinIO', MINIO_VERSION, 'minio-server'), 'env/bin/minio')
    : undefined;
  const hasModules = existsSync(join(javaHome, 'lib/modules'));
  const javaFlags = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];
  if (hasModules) javaFlags.push('--add-opens=java.base/java.lang=ALL-UNNAMED');
  return {
    javaHome,
    javaFlags,
    python,
    pythonPrefix,
    hadoopJars,
    sparkHome,
    hadoopJobsJar,
    sparkJobsJar,
    tez,
    flink,
    libraries: Object.fromEntries(libraries),
    minio,
  };
}
