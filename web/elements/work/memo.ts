/** Keeps the latest result of `make`, for as long as its arguments are the very same. */
export function memo<Inputs extends unknown[], Value>(
  make: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let latest: { inputs: Inputs; value: Value } | undefined;
  return (...inputs) => {
    if (!latest?.inputs.every((input, index) => input === inputs[index])) {
      latest = { inputs, value: make(...inputs) };
    }
    return latest.value;
  };
}
