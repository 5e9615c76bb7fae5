import { basename, join, resolve } from "node:path";

/** The package's own folder, whether this runs bundled from dist/ or through ts-node from src/. */
export const PACKAGE_ROOT: string = resolve(
  __dirname,
  basename(__dirname) === "dist" ? ".." : "../..",
);

export const bundlePath = (name: string): string => join(PACKAGE_ROOT, "dist", `${name}.js`);

export const BUNDLE_LOADER: string = join(PACKAGE_ROOT, "bin", "load-bundle.js");

/** The exports of NAME.bundle.ts, as built. */
export function loadBundle<Exports>(name: string): Exports {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the path is known only now
  return require(BUNDLE_LOADER).loadBundle(name);
}
