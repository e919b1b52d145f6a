/** Made by scripts/bundle/runtimes.ts. */
declare module "gridproof:runtimes" {
  export const runtimes: {
    /** The folder of all that is named here, beside the scripts. */
    root: string;
    /** The HTML of the sandboxed frame, and the name of its file. */
    page: string;
    pageFile: string;
    /** The source of the worker that runs JavaScript. */
    javascript: string;
    folders: { python: string; cpp: string };
  };
}
