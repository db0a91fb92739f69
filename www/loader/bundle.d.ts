// What scripts/bundle.sh puts in front of the loader, and what src/web/page exports.

/** The style sheets of www/styles. */
declare const STYLES: string;
/** In the element's script, the wasm file, and the digits that it is written in. */
declare const WASM_TEXT: string;
declare const DIGITS: string;
/** Runs wasm-bindgen's glue. It is a function so that a worker can be given its source. */
declare function glue(): Core;

interface Core {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  connect(host: Host): void;
  mountPage(root: Element): void;
  Embedded: new (outside: Outside, table: Uint8Array, fromFile: boolean) => Embedded;
  Searcher: new (document: string) => { answer(job: Uint8Array): Uint8Array };
}

interface Host {
  spawn(): Worker;
  fail(cause: string): void;
}

interface Outside {
  attribute(name: string): string | null;
  expand(): void;
  reset(): void;
  report(name: string, step: number, rows: number, status: string, csv?: string): void;
}

interface Embedded {
  root: HTMLElement;
  update(attribute: string): boolean;
  free(): void;
}
