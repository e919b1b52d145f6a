// Makes the worker's globals those of a bare JavaScript engine, and puts them back after each run.

import { MOST_MEMORY } from "../protocol.ts";

const KEPT =
  /^(Object|Function|Array|Number|Boolean|String|Symbol|BigInt|Date|RegExp|Promise|Proxy|Reflect|JSON|Math|Intl|Iterator|Atomics|DataView|ArrayBuffer|(Weak)?(Map|Set)|WeakRef|\w*Error|\w+\dArray|Uint8ClampedArray|Text(En|De)coder|parse(Int|Float)|is(NaN|Finite)|(en|de)codeURI\w*|(un)?escape|atob|btoa|eval|structuredClone|performance|globalThis|Infinity|NaN|undefined|constructor)$/;
/** Typed arrays lie outside the heap that the browser limits. Freeing cannot be seen, so this is ample. */
const MOST_ALLOCATED = 2 * MOST_MEMORY;

type Properties = Map<string | symbol, PropertyDescriptor>;

function propertiesOf(object: object): Properties {
  return new Map(
    Reflect.ownKeys(object).map((key) => [
      key,
      Reflect.getOwnPropertyDescriptor(object, key) ?? {},
    ]),
  );
}

function removeWebApis(): void {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope))
      if (!KEPT.test(name)) Reflect.deleteProperty(scope, name);
  }
}

export class Realm {
  private allocated = 0;
  private readonly originals = new Map<object, Properties>();

  /** `shared` is whatever else outlives a run and can be reached from it. */
  constructor(shared: object[]) {
    removeWebApis();
    const names = Object.getOwnPropertyNames(globalThis);
    for (const name of names.filter((each) => /.Array$|^ArrayBuffer$/.test(each))) this.meter(name);
    const values = [...names.map((name) => Reflect.get(globalThis, name)), ...shared];
    const typedArray = Object.getPrototypeOf(Uint8Array);
    for (const value of [...values, typedArray].flatMap((each) => [each, each?.prototype]))
      if (Object(value) === value) this.originals.set(value, propertiesOf(value));
  }

  /** Says whether everything could be put back. */
  reset(): boolean {
    this.allocated = 0;
    let isClean = true;
    for (const [object, properties] of this.originals) {
      for (const key of Reflect.ownKeys(object))
        if (!properties.has(key)) isClean &&= Reflect.deleteProperty(object, key);
      for (const [key, original] of properties) {
        const now = Reflect.getOwnPropertyDescriptor(object, key);
        const isSame = now && Object.is(now.value, original.value) && now.get === original.get;
        if (!isSame) isClean &&= Reflect.defineProperty(object, key, original);
      }
      isClean &&= Object.isExtensible(object);
    }
    return isClean;
  }

  private meter(name: string): void {
    const kind = Reflect.get(globalThis, name);
    const metered: typeof kind = new Proxy(kind, {
      construct: (_, args, target) => {
        const made = Reflect.construct<unknown[], ArrayBuffer>(
          kind,
          args,
          target === metered ? kind : target,
        );
        if (!(args[0] instanceof ArrayBuffer)) this.allocated += made.byteLength;
        if (this.allocated > MOST_ALLOCATED) throw new RangeError("Array buffer allocation failed");
        return made;
      },
    });
    Reflect.set(globalThis, name, metered);
  }
}
