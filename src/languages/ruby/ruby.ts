// Ruby, through a driver that lists members and makes calls.
import { join } from "node:path";
import { copyOf, foldersNamedBy, type Copy } from "../../attempt/copy";
import { Unloadable, advise, describePlace, type Place } from "../../attempt/errors";
import { roleByName, type FileKind } from "../../attempt/file-kind";
import type { Layout } from "../../attempt/layout";
import { walkOrNone } from "../../attempt/walk";
import type { Driver, LoadError } from "../driver/driver";
import { openDriven } from "../driver/open-driven";
import type { Language } from "../language";
import { PACKAGE_ROOT } from "../package-root";
import { findRuby } from "./find-ruby";
import { STARTER } from "./starter";
import { RUBY_SYNTAX, testStyleOf } from "./syntax";

const DRIVER_FILE = join(PACKAGE_ROOT, "src", "languages", "ruby", "driver.rb");
const TOOL_FILE = /^((spec|test|rails)_helper|setup|extconf)\.rb$/;
/** A path is a file of the attempt's own that is missing. A bare name may be a gem. */
const MISSING_GEM = /^LoadError: cannot load such file -- (?!\.)(\S+)$/;

const definesScorer = (text: string): boolean =>
  /^[ \t]*def (self\.)?(?!test)\w*(roll|bowl|throw|score)/im.test(text);

const FILES: FileKind = {
  extension: /\.rb$/i,
  roleOf: (name) => (TOOL_FILE.test(name) ? "other" : roleByName(name)),
  definesScorer,
  mayHoldScorer: (text) =>
    definesScorer(text) || /^\s*(class|module) [A-Z]/m.test(text) || /^def \w+[( ]+\w/m.test(text),
  projectFiles: ["Gemfile", "Rakefile", ".rspec"],
};

function copyWithParts(layout: Layout): Copy {
  const files = foldersNamedBy(layout, "lib")
    .flatMap(walkOrNone)
    .map(({ path }) => path);
  const sources = files.filter((file) => FILES.extension.test(file));
  return copyOf(layout, sources);
}

function loadError(version: string, text: string, place: Place): LoadError {
  const where = describePlace(place);
  if (/invalid (multibyte|byte sequence)|ASCII incompatible/i.test(text))
    return { error: new Unloadable(`Ruby can't read ${place.file}: save it as UTF-8. (${text})`) };
  if (text.startsWith("SyntaxError"))
    return {
      error: new Unloadable(`${where} does not compile in Ruby ${version}: ${text}`, [], place),
    };
  const lacksPackage = MISSING_GEM.test(text) && !place.text?.includes("require_relative");
  const advice = lacksPackage
    ? `If that is a gem, install it for Ruby ${version}, with gem install or bundle install.`
    : "Code at the top level of a file runs when the file is loaded. Mend it, or move it to a test.";
  const error = new Unloadable(`Loading it threw at ${where}: ${text}`, [advise(advice)], place);
  return { error, lacksPackage };
}

const DRIVER: Driver = {
  files: FILES,
  copy: copyWithParts,
  async prepare() {
    const { path, version } = await findRuby();
    return {
      command: path,
      // The driver loads RubyGems itself, if the attempt turns out to need it.
      args: ["--disable-gems", "--disable-rubyopt", "-W0", "-E", "UTF-8", DRIVER_FILE],
      loadError: (text, place) => loadError(version, text, place),
    };
  },
  megabytes: 320,
  syntax: RUBY_SYNTAX,
  testStyleOf,
};

export const RUBY: Language = {
  name: "Ruby",
  files: FILES,
  open: (layout, sandbox, limits) => openDriven(DRIVER, layout, sandbox, limits),
  starter: STARTER,
};
