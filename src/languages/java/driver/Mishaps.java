package driver;

import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.NoSuchElementException;
import java.util.Set;

/** What went wrong in the learner's code, and on which line. */
final class Mishaps {
  /** What the virtual machine throws by itself, from a line of the learner's. */
  private static final Set<Class<?>> ACCIDENTS = Set.of(
      NullPointerException.class,
      ArrayIndexOutOfBoundsException.class,
      ArithmeticException.class,
      ClassCastException.class,
      NegativeArraySizeException.class,
      ArrayStoreException.class,
      NoClassDefFoundError.class,
      StackOverflowError.class,
      OutOfMemoryError.class);

  private final Attempt attempt;
  private final Streams streams;
  /** Let go when memory has run out, so that there is room to say so. */
  private byte[] reserve = new byte[1 << 20];

  /** Not an Exception, or a loop that asks again after a bad answer would never end. */
  private static final class NoInput extends Error {
    private static final long serialVersionUID = 1;

    NoInput() {
      super("System.in was read with nobody there to answer");
    }
  }

  Mishaps(Attempt attempt, Streams streams) {
    this.attempt = attempt;
    this.streams = streams;
    System.setIn(new InputStream() {
      @Override
      public int read() {
        throw new NoInput();
      }
    });
    Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit));
  }

  /** Unless the call was only a guess, wanting input or running out of stack or memory stops the check. */
  String replyTo(Throwable thrown, boolean isGuess) {
    Throwable error = thrown;
    while (isWrapper(error) && error.getCause() != null) {
      error = error.getCause();
    }
    if (error instanceof Misfit misfit) {
      return (misfit.isRefusal() ? "refused " : "crashed ") + misfit.getMessage();
    }
    if (error instanceof OutOfMemoryError) {
      reserve = null;
    }
    String place = attempt.placeAmong(error.getStackTrace());
    String fatal = fatalWordFor(error);
    if (fatal != null && !isGuess) {
      streams.endWith(fatal + place);
    }
    String message = error.getMessage() == null ? "" : ": " + error.getMessage();
    return (isDeliberate(error) ? "refused " : "crashed ") + error.getClass().getSimpleName() + message + place;
  }

  private static boolean isWrapper(Throwable error) {
    return error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
  }

  private static String fatalWordFor(Throwable error) {
    if (error instanceof StackOverflowError) {
      return "recursion";
    }
    if (error instanceof OutOfMemoryError) {
      return "memory";
    }
    // By its name, since a JDK may come without the desktop's classes.
    boolean wantsWindow = error.getClass().getName().equals("java.awt.HeadlessException");
    return error instanceof NoInput || wantsWindow ? "input" : null;
  }

  /** `throw new ArrayIndexOutOfBoundsException("the game is over")` is a refusal, and `rolls[21]` is not. */
  private boolean isDeliberate(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    if (frames.length == 0) {
      return !ACCIDENTS.contains(error.getClass());
    }
    if (!attempt.owns(frames[0])) {
      return frames[0].getMethodName().equals("orElseThrow") && !(error instanceof NoSuchElementException);
    }
    return !ACCIDENTS.contains(error.getClass())
        || attempt.lineOf(frames[0]).contains("new " + error.getClass().getSimpleName());
  }

  /** Nothing can prevent System.exit(), but its caller is still on the stack while this runs. */
  private void reportExit() {
    for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
      for (StackTraceElement frame : frames) {
        if (frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit")) {
          streams.endWith("exit" + attempt.placeAmong(frames));
        }
      }
    }
  }
}
