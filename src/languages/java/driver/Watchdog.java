package driver;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Logs where a call is stuck, so that the harness knows the line if it has to stop us. */
final class Watchdog extends Thread {
  private static final long LOOK_EVERY_NANOSECONDS = 100_000_000;

  private final Thread watched = Thread.currentThread();
  private final AtomicLong requests = new AtomicLong();
  private final Attempt attempt;
  private final Streams streams;

  Watchdog(Attempt attempt, Streams streams) {
    this.attempt = attempt;
    this.streams = streams;
    setDaemon(true);
  }

  void noteRequest() {
    requests.incrementAndGet();
  }

  @Override
  public void run() {
    StackTraceElement[] lasting = null;
    while (true) {
      long before = requests.get();
      LockSupport.parkNanos(LOOK_EVERY_NANOSECONDS);
      if (requests.get() != before) {
        lasting = null;
        continue;
      }
      StackTraceElement[] frames = watched.getStackTrace();
      lasting = lasting == null ? frames : sharedBy(lasting, frames);
      String place = attempt.placeAmong(lasting);
      if (!place.isEmpty()) {
        streams.writeLine("busy" + place);
        streams.flush();
      }
    }
  }

  /** What a loop calls comes and goes. The loop's own frame stays. */
  private static StackTraceElement[] sharedBy(StackTraceElement[] before, StackTraceElement[] now) {
    int shared = 0;
    while (shared < Math.min(before.length, now.length)
        && before[before.length - 1 - shared].getMethodName().equals(now[now.length - 1 - shared].getMethodName())) {
      shared++;
    }
    return Arrays.copyOfRange(now, now.length - shared, now.length);
  }
}
