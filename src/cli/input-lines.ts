import { UsageError } from "../attempt/errors";
import { encodingOf } from "../attempt/read-text";

/** Far past the limit on a game. Input that has no line end by now may never have one. */
const ENDLESS_LINE = 1_000_000;

/**
 * The lines of a stream, each as soon as it is whole. Node's readline would hold an endless one.
 * @throws UsageError for a line that does not end
 */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  let endedInReturn = false;
  for await (const chunk of stream) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF may be cut between two chunks.
    const lines = (rest + (endedInReturn ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
    endedInReturn = text.endsWith("\r");
    rest = lines.pop()!;
    yield* lines;
    if (rest.length > ENDLESS_LINE) {
      yield rest;
      throw new UsageError("That line has no end in sight, so nothing after it was read.");
    }
  }
  yield rest + (decoder?.decode() ?? "");
}
