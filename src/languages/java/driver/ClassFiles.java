package driver;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Keeps what javac writes, with the file that each class came from. */
final class ClassFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final Map<String, String> bytecode = new HashMap<>();
  private final Map<String, String> origins = new HashMap<>();

  ClassFiles(JavaFileManager standard) {
    super(standard);
  }

  /** By the name of each class, in Base64. */
  Map<String, String> bytecode() {
    return bytecode;
  }

  Map<String, String> origins() {
    return origins;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind type, FileObject source) {
    origins.put(name, source.getName());
    return new SimpleJavaFileObject(URI.create("class:///Compiled.class"), type) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            bytecode.put(name, Base64.getEncoder().encodeToString(toByteArray()));
          }
        };
      }
    };
  }
}
