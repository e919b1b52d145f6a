/** Adds a one-tag script's part of the JavaScript API to the global `gridproof`. */
export function publish(api: object): void {
  const global = globalThis as { gridproof?: object };
  // An element with the id "gridproof" is also a global, but not the window's own property.
  if (!Object.hasOwn(global, "gridproof")) global.gridproof = {};
  const published = Object(global.gridproof);
  for (const [name, value] of Object.entries(api)) {
    if (!(name in published)) Reflect.set(published, name, value);
  }
}
