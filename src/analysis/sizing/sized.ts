import type { Fix, MemoryShortage, Role } from '../../core/model/diagnosis.js';
import { otherTypesOf, type Resources, type ResourceType } from '../../core/model/scheduler.js';
import { grant } from './grant.js';
import type { Site } from './job.js';
import type { Figure, Layout } from './layout.js';
import { nodeShapes } from './node-shapes.js';
import { type Packing, pack, sizesWithoutWaste } from './packing.js';
import type { Rule } from './rules.js';
import type { Use } from './use.js';
import type { Waste } from './waste.js';

const MOST_SHAPES = 3;

export interface Part extends Figure {
  name: 'heap' | 'overhead' | 'off-heap' | 'Python' | 'container';
}

/** One kind of container, from its settings to its grant and its use. */
export interface SizedContainer {
  role: Role | 'container';
  /** Null where no source tells what was asked. */
  requestedMb: number | null;
  /** Null when refused. */
  grantedMb: number | null;
  requestedVcores: number;
  grantedVcores?: number;
  /** GPUs and other resource types, by YARN's names. */
  requestedOthers?: Resources['others'];
  refusal?: { resource: ResourceType; limit: Rule };
  /** Spark's add up to the request. For other engines the heap lies inside the container. */
  parts: Part[];
  /** Absent when the check is off. */
  virtualLimitMb?: number;
  /** On the commonest sizes of node. */
  packing: Packing[];
  /** The nearest sizes that lose nothing to rounding, and less than a step of each node. */
  withoutWaste: { memoryMb: number; perNode?: number; paste?: string }[];
  count?: number;
  use?: Use;
  /** The memory that this role ran out of. */
  ranOutOf?: MemoryShortage['kind'];
  waste?: Waste;
  advice?: Fix;
}

export function partsOf({ engine, total, heap, overhead, offHeap, python }: Layout): Part[] {
  const named: [Part['name'], Figure | undefined][] = [
    ['container', engine === 'spark' ? undefined : total],
    ['heap', heap],
    ['overhead', overhead],
    ['off-heap', offHeap],
    ['Python', python],
  ];
  return named.flatMap(([name, figure]) => (figure ? { name, ...figure } : []));
}

/** What the cluster does with a request. A grant that was seen outranks the one that today's rules predict. */
export function sizeRequest(
  site: Site,
  role: SizedContainer['role'],
  request: Resources,
  seenMb?: number,
): SizedContainer {
  const { rules } = site;
  const types = otherTypesOf(request);
  const shapes = nodeShapes(site.nodes, types);
  // Memory that lies beside a busy GPU is left for other jobs, so no size is better than another.
  const withoutWaste = types.length > 0 ? [] : wasteless(site, request);
  const predicted = grant(rules, request);
  const asked = {
    role,
    requestedMb: request.memoryMb,
    requestedVcores: request.vcores,
    requestedOthers: request.others,
    parts: [],
  };
  if (!predicted.granted && seenMb === undefined) {
    const { resource, limit } = predicted;
    return {
      ...asked,
      grantedMb: null,
      refusal: { resource, limit },
      packing: [],
      withoutWaste: resource === 'memory' ? withoutWaste : [],
    };
  }
  const granted = predicted.granted ? predicted : request;
  const size = { memoryMb: seenMb ?? granted.memoryMb, vcores: granted.vcores, others: request.others };
  return {
    ...asked,
    grantedMb: size.memoryMb,
    grantedVcores: size.vcores,
    virtualLimitMb: rules.checksVirtual.value ? Math.floor(size.memoryMb * rules.virtualRatio.value) : undefined,
    packing: shapes.slice(0, MOST_SHAPES).map((shape) => pack(shape, size, rules.countsVcores.value)),
    withoutWaste,
  };
}

function wasteless({ rules, shapes }: Site, { memoryMb, vcores }: Resources): SizedContainer['withoutWaste'] {
  const shape = shapes.find((candidate) => candidate.memoryMb >= memoryMb) ?? shapes[0];
  const grants = (sizesMb: number[]): Resources[] =>
    sizesMb.map((mb) => grant(rules, { memoryMb: mb, vcores })).filter((size) => size.granted);
  if (!shape) {
    const sizes = grants([Math.max(memoryMb - rules.stepMb.value, 1), Math.min(memoryMb, rules.maximumMb.value)]);
    return Array.from(new Set(sizes.map((size) => size.memoryMb)), (mb) => ({ memoryMb: mb }));
  }
  return grants(sizesWithoutWaste(rules, shape, memoryMb)).map((size) => ({
    memoryMb: size.memoryMb,
    perNode: pack(shape, size, rules.countsVcores.value).perNode,
  }));
}
