import { compileFunction } from "node:vm";
import { expect } from "chai";
import { checkFiles, checkSource, gameClass, stagesWith } from "../../../test/scorers";

/** The quickest topic that loads the code only once. */
const quickly = { topics: ["unfinished"] };

const START = `
  const assert = require("assert"), util = require("util"), EventEmitter = require("events");
  const same = util.isDeepStrictEqual;
  const thrownBy = (action) => { try { action(); } catch (error) { return error; } };
`;

const TRUE_IN_NODE = [
  "structuredClone([1]) instanceof Array && structuredClone({}).constructor === Object",
  "(it = { a: [new Map([[[1], new Set([{}])]]), new Date(1), /x/] }), same(structuredClone(it), it)",
  "(it = []), it.push(it), (it = structuredClone(it)), it[0] === it && it instanceof Array",
  "structuredClone(new RangeError('x')) instanceof RangeError",
  "structuredClone(new Uint8Array(2)).buffer instanceof ArrayBuffer",
  "(it = thrownBy(() => structuredClone(() => 1))), it instanceof DOMException && it instanceof Error",
  "structuredClone instanceof Function && structuredClone === globalThis.structuredClone",
  "(it = new AbortController()), it.abort(), it.signal.aborted && it.signal instanceof EventTarget",
  "thrownBy(() => AbortSignal.abort().throwIfAborted()).name === 'AbortError'",
  "(it = new AbortController()), (it.signal.onabort = (e) => (seen = e)), it.abort(), seen instanceof Event",
  "(it = new (class extends EventTarget {})()), it.addEventListener('a', (e) => (seen = e.detail)), it.dispatchEvent(new CustomEvent('a', { detail: 7 })), seen === 7",
  "(it = new (class extends EventEmitter {})()), it.once('a', (n) => (seen = n)), it.emit('a', 3), seen === 3 && it instanceof Object",
  "(it = function () { EventEmitter.call(this); }), util.inherits(it, EventEmitter), new it() instanceof EventEmitter",
  "same(new EventEmitter().on('a', same).listeners('a'), [same]) && EventEmitter.EventEmitter === EventEmitter",
  "(it = new Error('x')), thrownBy(() => new EventEmitter().emit('error', it)) === it",
  "(it = thrownBy(() => assert(false))), it instanceof assert.AssertionError && it instanceof Error",
  "!/Reflect|apply/.test(thrownBy(() => assert.ok(0)).message + thrownBy(() => assert.strict(0)).message)",
  "(it = new RangeError('x')), thrownBy(() => assert(false, it)) === it",
  "assert.throws(() => null.x, TypeError), assert.throws(() => assert.fail(), assert.AssertionError), true",
  "assert.deepStrictEqual(Buffer.from('a').toJSON(), { type: 'Buffer', data: [97] }), true",
  "Buffer.isBuffer(Buffer.concat([Buffer.alloc(1)])) && Buffer.alloc(1) instanceof Uint8Array",
  "Buffer === require('buffer').Buffer && Buffer.from([1, 2]).subarray(1).toString('hex') === '02'",
  "(it = new TextEncoder().encode('é')), it instanceof Uint8Array && new TextDecoder().decode(it) === 'é'",
  "same([...new URL('file:///a?b=1').searchParams], [['b', '1']]) && atob(btoa('a')) === 'a'",
  "crypto.randomUUID().length === 36 && crypto.getRandomValues(new Uint8Array(1)).length === 1",
  "require('crypto').createHash('sha1').update('').digest('hex').startsWith('da39')",
  "performance.now() > 0 && performance.timeOrigin > 0 && performance.mark('a').name === 'a'",
  "process.hrtime(process.hrtime()) instanceof Array && process.hrtime.bigint() > 0n",
  "process.uptime() > 0 && process.memoryUsage().heapUsed > 0 && process.version === `v${process.versions.node}`",
  "process.on('warning', same).off('warning', same) === process",
  "typeof Symbol.dispose === 'symbol' && typeof Symbol.asyncDispose === 'symbol'",
  "(it = require('v8')), same(it.deserialize(it.serialize({ a: [1] })), { a: [1] })",
  "(it = require('zlib')), it.gunzipSync(it.gzipSync('a')).toString() === 'a'",
  "(it = new (require('async_hooks').AsyncLocalStorage)()), it.run(4, () => it.getStore()) === 4",
  "(it = new (require('stream').Readable)({ read() {} })), it.push('a'), String(it.read()) === 'a'",
  "(it = new (class extends require('stream').Writable { _write(text) { seen = text; } })()), it.write('a'), String(seen) === 'a'",
  "require('module').createRequire('/a.js')('node:util') === util && require('ut' + 'il') === util",
  "process.getBuiltinModule('events') === EventEmitter && String(process) === '[object process]'",
  "process.stdout.on('close', same).off('close', same) === process.stdout && !require('tty').isatty(99)",
  "typeof new console.Console(process.stdout).log === 'function'",
  "(it = setTimeout(same, 1).unref()), clearTimeout(+it), it.hasRef() === false",
  "new Blob(['ab']).size === 2",
  "util.inspect(new Map([[1, [2]]])) === 'Map(1) { 1 => [ 2 ] }' && util.promisify(same) instanceof Function",
  "same(require('path').posix.parse('a'), { root: '', dir: '', base: 'a', ext: '', name: 'a' })",
  "typeof fetch === 'function' && require('fs').constants.F_OK === 0",
  "module instanceof Object && Object.getPrototypeOf(module.exports) === Object.prototype",
];

describe("Node's globals and modules", () => {
  it("behave for a scorer as they do in Node", async () => {
    const listUntrue = `${START} const untrue = [];
      ${TRUE_IN_NODE.map(
        (fact, index) => `try { let it, seen; if ((${fact}) !== true) untrue.push(${index}); }
          catch (error) { untrue.push("${index} " + error); }`,
      ).join("\n")}`;
    const inNode = compileFunction(`${listUntrue} return untrue;`, ["require", "module"]);
    expect(inNode(require, { exports: {} })).to.deep.equal([]);
    const source = `${listUntrue} if (untrue.length) throw new Error(untrue); ${gameClass()}`;
    const { outcome, message } = await checkSource(source, quickly);
    expect(outcome, message).to.equal("passed");
  });

  it("let TypeScript's `using` dispose, and a declared const enum stand for its value", async () => {
    const roll =
      "{ using _ = { [Symbol.dispose]: () => this.rolls.push(pins + No.Pins) }; } return";
    const files = {
      "a.ts": gameClass({ roll }),
      "types/b.d.ts": "declare const enum No { Pins = 0 }",
    };
    expect((await checkFiles(files, quickly)).outcome).to.equal("passed");
  });

  it("let a prompt and tests stand in the scorer's file, and never run them", async () => {
    const company = `const { stdin: input, stdout: output } = process;
      require("readline").createInterface({ input, output }).question("Pins?", () => process.exit());
      require("node:test").describe("Game", () => process.exit());`;
    const { outcome, message } = await checkSource(company + gameClass(), quickly);
    expect(outcome, message).to.equal("passed");
  });

  it("can be damaged without harm to the harness or the next attempt", async () => {
    const damage = `require("events").prototype.emit = null;
      Object.getPrototypeOf(structuredClone(new Map())).values = null;
      performance.constructor.constructor.prototype.apply = null;`;
    const user = gameClass({ made: "new (require('events'))().emit('a')" });
    for (const source of [damage + gameClass(), user]) {
      const { outcome, message } = await checkSource(source, quickly);
      expect(outcome, message).to.equal("passed");
    }
  });
});

describe("what the harness withholds", () => {
  const USES = {
    "fs.readFileSync()": "require('fs').readFileSync('a')",
    "fs.promises.readFile()": "require('fs').promises.readFile('a')",
    "process.chdir()": "process.chdir('.')",
    'Importing "ab" at run time': "require('a' + 'b')",
    "fs.appendFileSync()":
      "try { require('fs').appendFileSync('log', ''); } catch { throw new Error('No log'); }",
    "fs.existsSync()": "try { require('fs').existsSync('a'); } catch { return; }",
  };
  for (const [what, roll] of Object.entries(USES)) {
    it(`is its own limit, and fails no stage: ${what}`, async () => {
      const verdict = await checkSource(gameClass({ roll }), quickly);
      expect(verdict.message).to.include(`${what} is not available in the harness, and game.js:3`);
      expect([verdict.outcome, stagesWith(verdict, "failed")]).to.deep.equal(["stopped", []]);
    });
  }

  for (const line of ["require('fs').readFileSync(0);", "await 0; export {};"]) {
    it(`is its own limit at the top of a file too: ${line}`, async () => {
      const { outcome, message } = await checkSource(gameClass() + line);
      expect(message).to.include("game.js:6 uses it. That is the harness's limit");
      expect(outcome).to.equal("unloadable");
    });
  }

  it("costs nothing to a scorer that does without it, or to one beside a class that needs it", async () => {
    const prompt = "class Prompt { constructor() { require('net').createServer(); } }";
    const made = "try { require('fs').statSync('log'); } catch {}";
    const { outcome, notes } = await checkSource(prompt + gameClass({ made }), quickly);
    expect([outcome, ...notes]).to.deep.equal([
      "passed",
      "fs.statSync() is not available in the harness, so the call at game.js:2 threw.",
    ]);
  });
});
