// The analyzer documents these for use from a program, but its own types leave them out.

declare module "@custom-elements-manifest/analyzer/index.js" {
  export const ts: {
    ScriptTarget: { ES2022: number };
    createSourceFile(path: string, text: string, target: number, linkParents: boolean): object;
  };
  export function create(input: {
    modules: object[];
    plugins: object[];
  }): import("custom-elements-manifest/schema").Package;
}

declare module "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js" {
  export function litPlugin(): object[];
}
