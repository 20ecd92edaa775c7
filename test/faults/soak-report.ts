const PARTS = 6;

/** How far each may rise from the second part of the run, when the code is warm, to the last. */
const MEASURES = [
  { name: 'RSS, MB', thread: 'bot', field: 'rssMb', mayRise: 60 },
  { name: 'Bot heap and buffers, MB', thread: 'bot', field: 'heapMb', mayRise: 5 },
  { name: 'Commands heap and buffers, MB', thread: 'commands', field: 'heapMb', mayRise: 5 },
  { name: 'Worker heap and buffers, MB', thread: 'worker', field: 'heapMb', mayRise: 5 },
  { name: 'Open files', thread: 'bot', field: 'files', mayRise: 10 },
  { name: 'Bot handles', thread: 'bot', field: 'handles', mayRise: 10 },
  { name: 'Commands handles', thread: 'commands', field: 'handles', mayRise: 10 },
  { name: 'Worker handles', thread: 'worker', field: 'handles', mayRise: 10 },
];

function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Prints each measure's median over each part of the run, and its peak. Returns those that grew. */
export function reportSamples(lines: string, minutes: number): string[] {
  const samples = lines.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  const partMinutes = minutes / PARTS;
  const parts = Array.from({ length: PARTS }, (_, part) => part);
  const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  row('Minutes', ...parts.map((part) => `${part * partMinutes}–${(part + 1) * partMinutes}`), 'Peak');
  row(...Array(PARTS + 2).fill('---'));
  return MEASURES.flatMap(({ name, thread, field, mayRise }) => {
    const own = samples.filter((sample) => sample.thread === thread);
    const medians = parts.map((part) =>
      median(own.filter(({ seconds }) => Math.floor(seconds / 60 / partMinutes) === part).map((one) => one[field])),
    );
    row(name, ...[...medians, Math.max(...own.map((one) => one[field]))].map((value) => value.toFixed(0)));
    const rise = medians[PARTS - 1] - medians[1];
    return rise <= mayRise ? [] : `${name} rose by ${rise.toFixed(1)}`;
  });
}
