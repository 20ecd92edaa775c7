import { RANKS, type Rank } from '../../../core/model/known-error.js';
import { CAUSES } from '../causes/index.js';
import type { Finding, Name } from '../finding.js';
import { componentOf } from '../parse/component.js';
import { FRAME_START, isInPythonSource } from '../parse/frames.js';
import type { Thrown } from '../parse/thrown.js';
import { isAftermath } from './aftermath.js';
import { entriesOfRoot, type Hit, isSites, matchOf } from './catalogue.js';
import { isMistake } from './fault.js';
import { ECHOES_DATA, isAuthors, isData } from './own-words.js';

/** A family's patterns see the root exception and what follows it, where a code or a status often stands. */
const FAMILY_REACH = 1200;
const WARNING_REACH = 800;
const FRAME = new RegExp(String.raw`${FRAME_START}[^()]{0,120}\)`, 'g');

export function holds({ known }: Hit, error: string): boolean {
  return (
    (known.with ?? []).every((source) => matchOf(known, source, error)) &&
    !(known.unless && matchOf(known, known.unless, error)) &&
    (known.thrownBy?.some((prefix) => error.includes(prefix)) ?? true)
  );
}

export function nameOfHit({ known, index, length, groups }: Hit, error: string, alike: Hit['groups'][] = []): Name {
  const { cause, variant, inferred, rank = 'exact', summary } = known;
  const caught = [...(known.with ?? []), ...(known.details ?? [])].map(
    (source) => matchOf(known, source, error)?.groups,
  );
  const values: Name['values'] = {};
  for (const found of [groups, ...alike, ...caught])
    for (const [name, value] of Object.entries(found ?? {})) values[name] ??= value;
  // An entry with no advice of its own is only another wording of its cause.
  const ownVariant = summary && known.id !== cause ? known.id : undefined;
  return { cause, rank, variant: variant ?? ownVariant, inferred, known, values, match: { index, length } };
}

/** Of the entries that fit one error, the first by these measures is its name. More is better. */
const PREFERENCES: Record<string, (hit: Hit, before: string) => number | boolean> = {
  "a site's own": ({ known }) => isSites(known),
  'not a suppressed exception': (_, before) => !before.slice(-400).split('\n').at(-1)?.includes('Suppressed: '),
  rank: ({ known }) => RANKS.indexOf(known.rank ?? 'exact'),
  'has conditions': ({ known }) => known.with !== undefined || known.thrownBy !== undefined,
  'deepest cause': (_, before) => before.split('Caused by: ').length,
  'longest match': ({ length }) => length,
};

function bestOf(hits: Hit[], text: string, start: number): Hit | undefined {
  if (hits.length < 2) return hits[0];
  const measures = Object.values(PREFERENCES);
  const measured = hits.map((hit) => {
    const before = text.slice(start, hit.index + 'Caused by: '.length);
    return { hit, by: measures.map((measure) => Number(measure(hit, before))) };
  });
  return measured.sort((a, b) => b.by.map((value, place) => value - (a.by[place] ?? 0)).find(Boolean) ?? 0)[0]?.hit;
}

function firstToFit(rank: Rank, words: string, error: string, root: Thrown): Name | undefined {
  for (const known of entriesOfRoot(rank)) {
    const match = known.pattern.map((source) => matchOf(known, source, words)).find(Boolean);
    const hit = match && { ...match, known };
    if (hit && holds(hit, error))
      return { ...nameOfHit(hit, error, [{ component: componentOf(root) }]), match: undefined };
  }
  return undefined;
}

const claimOn = (finding: Finding): Name | undefined => CAUSES.map((cause) => cause.recognise?.(finding)).find(Boolean);

/** With no entry for it: whoever claims it outright, then its family, then its wording, then whoever suspects it. */
function nameOfRoot(finding: Finding): Name | undefined {
  const claimed = claimOn(finding);
  const { chain, context, entry } = finding;
  if (claimed?.rank === 'exact' || !chain || !entry || isAftermath(chain.root)) return claimed;
  const { root } = chain;
  const words = context.slice(root.index, root.index + FAMILY_REACH).replace(FRAME, '');
  const family = firstToFit('family', words, context, root);
  if (family) return family;
  const headline = `${root.type}: ${root.message}`;
  const guess = ECHOES_DATA.test(headline) ? undefined : firstToFit('wording', root.message, headline, root);
  if (claimed && guess?.cause === claimed.cause) return { ...guess, rank: claimed.rank, inferred: true };
  return claimed && !claimed.inferred ? claimed : (guess ?? claimed);
}

/** The catalogue first, and then what the root exception says of itself. */
export function nameError(finding: Finding, hits: readonly Hit[]): Name | undefined {
  const { chain, context, log, entry } = finding;
  if (!log || !entry) return undefined;
  const start = entry.end - context.length;
  const wordsOf = ({ index, length }: Hit): string => log.flat.slice(index, index + length);
  // A bug in a handler is an error of its own. An exception that a handler raises on purpose passes the first one on.
  const isHandlersBug = chain && isMistake(chain.root) && !chain.root.location?.code?.startsWith('raise');
  // A warning matters by what follows it.
  const surroundings = finding.isWarning ? log.flat.slice(start, entry.end + WARNING_REACH) : context;
  const fitting = hits.filter(
    (hit) =>
      hit.index >= start + (isHandlersBug ? chain.handledUpTo : 0) &&
      holds(hit, surroundings) &&
      (isSites(hit.known) || !(isInPythonSource(log.text, hit.index) || (chain && isData(chain, wordsOf(hit))))),
  );
  const credible = fitting.filter((hit) => isSites(hit.known) || !chain || !isAuthors(chain, wordsOf(hit)));
  const best = bestOf(credible, log.text, start);
  const alike = credible.filter(({ known }) => known === best?.known).map(({ groups }) => groups);
  const named = best && nameOfHit(best, context, alike);
  // The entry may only guess at the reason, while the cause is certain without it.
  if (named?.inferred && named.rank !== 'symptom') {
    const claimed = claimOn(finding);
    return claimed?.rank === 'exact' && claimed.cause === named.cause ? { ...named, inferred: undefined } : named;
  }
  if (named && named.rank !== 'symptom') return named;

  const isAboutRoot = best && chain && `${chain.root.type}: ${chain.root.message}`.includes(wordsOf(best));
  const own = isAboutRoot ? undefined : nameOfRoot(finding);
  if (!own || (named && own.rank === 'symptom')) return named;
  // The author's message may tell the truth, so the code is not surely at fault.
  return credible.length < fitting.length ? { ...own, inferred: true } : own;
}
