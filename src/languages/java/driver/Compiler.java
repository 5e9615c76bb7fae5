package driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles an attempt and lists what it offers, without running any of it.
 *
 * <p>It reads the text of each file as JSON, and writes all that {@link Driver} needs. It is a
 * program of its own so that a check, which starts the driver several times, loads javac once.
 */
final class Compiler {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-nowarn", "-Xmaxerrs", "10000", "-XDstringConcat=inline");

  private Compiler() {}

  public static void main(String[] args) throws IOException {
    Map<String, String> texts = Json.read(new String(System.in.readAllBytes(), UTF_8));
    List<Source> sources = new ArrayList<>();
    texts.forEach((file, text) -> sources.add(new Source(file, text)));

    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager standard = javac.getStandardFileManager(null, null, UTF_8);
    standard.setLocation(StandardLocation.CLASS_PATH, List.of());
    BrokenFiles broken = new BrokenFiles();
    Map<String, String> listings = new HashMap<>();
    ClassFiles classes = new ClassFiles(standard);

    // A broken file may be one that the scorer does not need, so the rest are tried without it.
    while (!sources.isEmpty()) {
      DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
      JavacTask task = (JavacTask) javac.getTask(null, classes, problems, OPTIONS, null, sources);
      List<CompilationUnitTree> units = new ArrayList<>();
      task.parse().forEach(units::add);
      if (BrokenFiles.errorsIn(problems).isEmpty()) {
        task.analyze();
      }
      if (BrokenFiles.errorsIn(problems).isEmpty()) {
        // Generating the classes takes their trees apart, so they are listed first.
        listings.putAll(new Candidates(task).listingsOf(units));
        task.generate();
      }
      if (BrokenFiles.errorsIn(problems).isEmpty()) {
        break;
      }
      broken.setAside(sources, units, BrokenFiles.errorsIn(problems));
    }

    listings.putAll(broken.replies());
    Map<String, Object> compiled = Map.of(
        "texts", texts,
        "listings", listings,
        "bytecode", classes.bytecode(),
        "origins", classes.origins());
    System.out.write(Json.write(compiled).getBytes(UTF_8));
    System.out.flush();
  }
}
