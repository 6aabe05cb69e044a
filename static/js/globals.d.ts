// What our scripts share. They talk through events on the document, not imports,
// so that each file can be cached under its own version.

declare const htmx: {
  ajax(verb: string, path: string, options: object): Promise<void>;
  swap(context: object): Promise<void>;
};

interface HtmxContext {
  text?: string;
  sourceElement: Element;
  request?: { method: string; headers: Record<string, string> };
  response?: { status: number };
}

interface DocumentEventMap {
  "htmx:before:request": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:after:request": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:finally:request": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:before:swap": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:after:swap": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:error": CustomEvent<{ ctx?: HtmxContext }>;
  /** The server sent a board, or a patch to one, that nobody asked for. */
  "quarterdeck:heard": CustomEvent<string>;
  /** A patch came for a board that the page does not hold. */
  "quarterdeck:lost": CustomEvent<null>;
  /** What was heard is a whole board now. */
  "quarterdeck:pushed": CustomEvent<string>;
  /** The server said what its table clock reads. */
  "quarterdeck:time": CustomEvent<number>;
  /** A move begins to play on a chart. `keys` are those of its lines in the log, in order. */
  "quarterdeck:scene": CustomEvent<{ chart: SVGSVGElement | null; keys: string[] }>;
  /** Every move has played out, or was skipped. */
  "quarterdeck:settled": CustomEvent<null>;
  /** The board is about to change. */
  "quarterdeck:swapping": CustomEvent<null>;
  /** The board has changed. `before` holds its earlier data attributes. */
  "quarterdeck:swapped": CustomEvent<{ before: DOMStringMap; now: DOMStringMap }>;
}
