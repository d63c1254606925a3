import type { Domain, Frame, Solution, Unknown, Value } from "../protocol";

/** The strip keeps this many solutions. The count in the frame stays exact. */
const KEPT_SOLUTIONS = 60;
const KEPT_OBJECTIVES = 400;

const NOT_STARTED: Frame = {
  run: -1,
  state: "ready",
  position: 0,
  reached: 0,
  snapshot: true,
  domains: [],
  events: [],
  guesses: [],
  counters: { solutions: 0, nodes: 0, failures: 0, trials: 0 },
  solutions: [],
};

export interface Improvement {
  position: number;
  objective: Value;
}

/** The run as the frames so far have told it. */
export class Progress {
  private constructor(
    /** The latest frame. */
    readonly frame: Frame,
    private readonly domains: ReadonlyMap<number, Domain>,
    /** The latest solutions, oldest first. After going back, some lie ahead of the position. */
    readonly solutions: readonly Solution[],
    readonly improvements: readonly Improvement[],
  ) {}

  static readonly NONE = new Progress(NOT_STARTED, new Map(), [], []);

  after(sent: Frame): Progress {
    const known = sent.run === this.frame.run ? this : Progress.NONE;
    // A frame that only changes the state has no events, and the latest one still stands.
    const still = sent.events.length === 0 && sent.position === known.frame.position;
    const frame = still ? { ...sent, events: known.frame.events.slice(-1) } : sent;
    const domains = new Map(frame.snapshot ? [] : this.domains);
    for (const { variable, domain } of frame.domains) domains.set(variable, domain);
    const latest = known.solutions.at(-1)?.number ?? 0;
    const fresh = frame.solutions.filter((solution) => solution.number > latest);
    if (fresh.length === 0)
      return new Progress(frame, domains, known.solutions, known.improvements);
    const improved = fresh.flatMap(({ position, objective }) =>
      objective === undefined ? [] : [{ position, objective }],
    );
    return new Progress(
      frame,
      domains,
      [...known.solutions, ...fresh].slice(-KEPT_SOLUTIONS),
      thinned([...known.improvements, ...improved]),
    );
  }

  domainOf(unknown: Unknown): Domain {
    return this.domains.get(unknown.variable) ?? unknown.domain;
  }

  /** The solution found last before the position, if it is still kept. */
  get latestSolution(): Solution | undefined {
    return this.solutions.find((solution) => solution.number === this.frame.counters.solutions);
  }
}

/** Drops every other point of a long series, but never the last. */
function thinned(points: Improvement[]): Improvement[] {
  if (points.length <= KEPT_OBJECTIVES) return points;
  return points.filter((_, index) => index % 2 === 0 || index === points.length - 1);
}
