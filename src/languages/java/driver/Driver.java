package driver;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lists what a Java attempt offers, and makes calls on it.
 *
 * <p>It knows nothing of bowling: the harness says what to call. docs/architecture.md has the
 * requests and their replies.
 */
final class Driver {
  /** How a request starts that only tries a way of calling. */
  private static final String GUESS = "ask 0 [[\"load\"";
  private static final int MOST_REMEMBERED = 256;

  private final Attempt attempt;
  private final Caller caller;
  private final Map<String, Map<Object, Object>> games = new HashMap<>();
  /** A check sends the same few lines over and over. */
  private final Map<String, Request> remembered = new HashMap<>();

  private record Request(boolean wantsValue, Map<Object, Object> held, List<List<?>> plan) {}

  private Driver(Attempt attempt) {
    this.attempt = attempt;
    this.caller = new Caller(attempt);
  }

  public static void main(String[] args) throws IOException {
    Attempt attempt = new Attempt(Path.of(args[0]));
    Streams streams = new Streams();
    Mishaps mishaps = new Mishaps(attempt, streams);
    Watchdog watchdog = new Watchdog(attempt, streams);
    Driver driver = new Driver(attempt);
    watchdog.start();
    for (String line = streams.nextRequest(); line != null; line = streams.nextRequest()) {
      watchdog.noteRequest();
      String reply;
      try {
        reply = driver.replyTo(line);
      } catch (Throwable error) {
        reply = mishaps.replyTo(error, line.startsWith(GUESS));
      }
      streams.writeLine("= " + reply);
    }
    // A thread of the learner's must not keep us alive.
    streams.flush();
    Runtime.getRuntime().halt(0);
  }

  private String replyTo(String line) throws ReflectiveOperationException {
    if (line.startsWith("list ")) {
      return attempt.listingOf(Json.read(line.substring("list ".length())));
    }
    if (remembered.size() > MOST_REMEMBERED) {
      remembered.clear();
    }
    Request request = remembered.computeIfAbsent(line, this::requestIn);
    Object value = caller.run(request.plan, request.held);
    return request.wantsValue ? textOf(value) : "ok";
  }

  private Request requestIn(String line) {
    String[] parts = line.split(" ", 3);
    Map<Object, Object> held = games.computeIfAbsent(parts[1], game -> new HashMap<>());
    return new Request(parts[0].equals("ask"), held, Json.read(parts[2]));
  }

  /** An object's own text may differ from run to run, by its address. */
  private static String textOf(Object value) {
    if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      return Double.isFinite(number) ? BigDecimal.valueOf(number).toPlainString() : value.toString();
    }
    if (value == null || value instanceof Number || value instanceof Boolean || value instanceof String) {
      return Json.write(value);
    }
    return "an object of type " + value.getClass().getSimpleName();
  }
}
