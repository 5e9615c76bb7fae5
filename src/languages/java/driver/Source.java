package driver;

import java.net.URI;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** One file of the attempt. The harness has decoded it, however it was saved. */
final class Source extends SimpleJavaFileObject {
  private final String file;
  private final String text;

  Source(String file, String text) {
    super(URI.create("source:///Source.java"), Kind.SOURCE);
    this.file = file;
    this.text = text;
  }

  /** Its path within the attempt. */
  @Override
  public String getName() {
    return file;
  }

  @Override
  public String getCharContent(boolean ignoresEncodingErrors) {
    return text;
  }

  /** A file that was handed in may be named after its author, and not after its public class. */
  @Override
  public boolean isNameCompatible(String name, Kind wanted) {
    return wanted == Kind.SOURCE && !name.endsWith("-info");
  }

  boolean mentions(String name) {
    return Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(text).find();
  }
}
