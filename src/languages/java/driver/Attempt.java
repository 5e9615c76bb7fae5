package driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;

/** The learner's code, as {@link Compiler} left it. */
final class Attempt {
  private final Map<String, Map<String, String>> compiled;

  Attempt(Path file) throws IOException {
    compiled = Json.read(Files.readString(file));
  }

  String listingOf(String file) {
    return compiled.get("listings").getOrDefault(file, "{\"candidates\":[]}");
  }

  /** Its classes have static fields of their own, and can't see the driver's classes. */
  ClassLoader newLoader() {
    return new ClassLoader("attempt", ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        String encoded = compiled.get("bytecode").get(name);
        if (encoded == null) {
          throw new ClassNotFoundException(name);
        }
        byte[] bytes = Base64.getDecoder().decode(encoded);
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  boolean owns(StackTraceElement frame) {
    return frame.getLineNumber() > 0 && fileOf(frame) != null;
  }

  /** Such as " at Game.java:12", for the first of these frames that is the learner's own. */
  String placeAmong(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      if (owns(frame)) {
        return " at " + fileOf(frame) + ":" + frame.getLineNumber();
      }
    }
    return "";
  }

  String lineOf(StackTraceElement frame) {
    String text = compiled.get("texts").get(fileOf(frame));
    return text.lines().skip(frame.getLineNumber() - 1L).findFirst().orElse("");
  }

  private String fileOf(StackTraceElement frame) {
    return compiled.get("origins").get(frame.getClassName());
  }
}
