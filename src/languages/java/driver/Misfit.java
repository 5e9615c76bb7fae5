package driver;

/** A call that Java would not compile, so that none of the learner's code has run. */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean isRefusal;

  Misfit(String message) {
    this(message, false);
  }

  /** To declare `int pins` is to refuse 2.5. */
  Misfit(String message, boolean isRefusal) {
    super(message, null, false, false);
    this.isRefusal = isRefusal;
  }

  boolean isRefusal() {
    return isRefusal;
  }
}
