// Modules that the build makes, in scripts/bundle.

/** For the npm package. */
declare module "gridproof:core-modules" {
  type CoreName = import("./platform.ts").CoreName;

  export interface CoreModule {
    newBindings(): typeof import("#wasm");
    messages: string;
    /** The wasm, gzipped, in base64. */
    packed: string;
    /** Starts the worker from its file, in the form that bundlers recognise. */
    startWorker(): Worker;
    workerSource: string;
  }
  export const cores: Record<CoreName, () => Promise<CoreModule>>;
}

/** For classic scripts. */
declare module "gridproof:core-parts" {
  type CoreName = import("./platform.ts").CoreName;

  export interface CoreParts {
    /** The part that holds the bindings and the worker. */
    code: string;
    /** The wasm's own file. */
    wasm: string;
    /** The part that holds the wasm, gzipped, in base64. */
    packed: string;
  }
  export const cores: Record<CoreName, CoreParts>;
}

/** For classic scripts: given by the loader in parts.ts. */
declare module "gridproof:parts" {
  export const parts: import("./parts.ts").Parts;
}

/** The Fluent text of each language but English, by its tag. */
declare module "gridproof:languages" {
  export const names: [tag: string, name: string][];
  export const languages: Record<string, () => Promise<{ default: string }>>;
}

/** For the site: each language's lessons, as HTML. */
declare module "gridproof:lessons" {
  export const lessons: Record<string, () => Promise<Record<import("#wasm").PuzzleKind, string>>>;
}
