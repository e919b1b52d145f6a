### What the JavaScript API refuses, and what can go wrong in the engine.

engine-crashed = The solver stopped unexpectedly, perhaps for lack of memory. Your board is unchanged.
engine-stopped = Stopped before the work was done.
engine-not-loaded = The engine has not been loaded yet.
engine-no-wasm = Gridproof needs WebAssembly, which is missing here or has been turned off.
engine-wasm-forbidden = This page's Content Security Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.
engine-part-missing = Gridproof could not load one of its parts. { $cause }
api-several-boards = this text holds { $boards } boards, and only solveAll takes more than one.
api-too-large = this is larger than the { $limit } MiB that Gridproof reads.
api-not-a-move = That is not a move.
