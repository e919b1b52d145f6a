// How C++ is compiled, alike for a solution and for what the add-on's installer makes ahead of time.

import { MOST_MEMORY } from "../protocol.ts";

const STACK_BYTES = 256 << 20;

export const COMPILING = [
  "clang++",
  "-std=gnu++20",
  "-O2",
  "-w",
  "-Iinclude",
  "-DONLINE_JUDGE",
  // GCC accepts all of these.
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  ...["RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION", "BINDERS"].map(
    (name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`,
  ),
  ...["PROCESS_CLOCKS", "SIGNAL", "MMAN"].map((name) => `-D_WASI_EMULATED_${name}`),
];

export const LINKING = [
  "support.o",
  "-Wl,--wrap=sbrk",
  "-lc-printscan-long-double",
  ...["process-clocks", "signal", "mman"].map((name) => `-lwasi-emulated-${name}`),
  // With the stack first, its overflow is a trap and not a corruption. A judge counts only the
  // memory that is touched, so there is room for arrays that are larger than they need be.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${2 * MOST_MEMORY}`,
];
