import type { Fix, Owner, Retry } from '../model/diagnosis.js';
import type { Cause } from './cause.js';
import { findingAt } from './finding.js';

export interface SiteCauseDefinition {
  id: string;
  summary: string;
  owner: Owner;
  retry: Retry;
  fixes: Fix[];
  /** The first match in a text with no line breaks. A function, so that an operator's pattern can run on an engine that cannot hang. */
  match(text: string): { index: number; length: number } | undefined;
}

/** A cause that an operator describes in the settings file. */
export function siteCause({ id, summary, owner, retry, fixes, match }: SiteCauseDefinition): Cause {
  return {
    id,
    description: summary,
    owner,
    retry,
    find: ({ passages }) =>
      passages.flatMap((passage) => {
        const found = match(passage.flat);
        return found ? findingAt(passage, found.index, found.length) : [];
      }),
    advise: () => ({ summary, claim: "It matches one of this site's own causes", fixes }),
  };
}
