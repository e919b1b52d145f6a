// What the workers import that has no types of its own.

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<
    Parameters<typeof import("pyodide").loadPyodide>[0]
  >["createPyodideModule"];
  export default create;
}

/** It is installed only with the C++ add-on. */
declare module "@yowasp/clang" {
  export type Tree = { [name: string]: Tree | string | Uint8Array };
  type Output = (bytes: Uint8Array | null) => void;
  export function runClang(
    args: string[] | null,
    files: Tree,
    options: { stdout?: Output; stderr?: Output; decodeASCII?: boolean; fetchProgress?(): void },
  ): Promise<Tree>;
  export const runLLVM: typeof runClang;
  export class Exit extends Error {}
}
