package driver;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** The files that do not compile, each with the error to mend first. */
final class BrokenFiles {
  private static final Pattern MISSING_PACKAGE =
      Pattern.compile("package ((?!java\\.)\\S+) does not exist");

  private final Map<String, String> replies = new HashMap<>();
  /** For each class of a broken file, that file's reply. */
  private final Map<String, String> lostClasses = new LinkedHashMap<>();

  record Problem(String file, long line, String message) {
    String reply(String word) {
      return "crashed " + word + " at " + file + ":" + Math.max(line, 1);
    }
  }

  static List<Problem> errorsIn(DiagnosticCollector<JavaFileObject> collector) {
    List<Problem> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> each : collector.getDiagnostics()) {
      if (each.getKind() == Diagnostic.Kind.ERROR) {
        String file = each.getSource() == null ? "" : each.getSource().getName();
        errors.add(new Problem(file, each.getLineNumber(), gistOf(each.getMessage(Locale.ROOT))));
      }
    }
    return errors;
  }

  /** The first line, and the symbol that a second may name. */
  private static String gistOf(String message) {
    return message.replaceFirst("\\R\\s*symbol:\\s*", ": ").lines().findFirst().orElse("");
  }

  /** What each broken file answers to `list`. */
  Map<String, String> replies() {
    return replies;
  }

  /** Takes at least one file out of the sources. */
  void setAside(List<Source> sources, List<CompilationUnitTree> units, List<Problem> errors) {
    Map<String, String> found = new HashMap<>();
    for (Source source : sources) {
      List<Problem> own = errors.stream().filter(it -> it.file.equals(source.getName())).toList();
      if (!own.isEmpty()) {
        found.put(source.getName(), replyFor(source, own, units));
      }
    }
    if (found.isEmpty()) {
      throw new IllegalStateException(errors.get(0).message);
    }
    // Without Lombok, the files that call the getters it writes have errors that are not theirs.
    if (found.values().stream().anyMatch(BrokenFiles::isOfLibrary)) {
      found.values().removeIf(reply -> !isOfLibrary(reply));
    }
    replies.putAll(found);
    sources.removeIf(source -> found.containsKey(source.getName()));
    for (CompilationUnitTree unit : units) {
      String reply = found.get(unit.getSourceFile().getName());
      for (Tree type : unit.getTypeDecls()) {
        if (reply != null && type instanceof ClassTree declared) {
          lostClasses.put(declared.getSimpleName().toString(), reply);
        }
      }
    }
  }

  private static boolean isOfLibrary(String reply) {
    return reply.startsWith("crashed lacks ");
  }

  /** If Game needs a Frame that does not compile, the error to show is Frame's. */
  private String replyFor(Source source, List<Problem> own, List<CompilationUnitTree> units) {
    Optional<String> lost = lostClasses.keySet().stream().filter(source::mentions).findFirst();
    if (lost.isPresent()) {
      return lostClasses.get(lost.get());
    }
    for (Problem problem : own) {
      Matcher missing = MISSING_PACKAGE.matcher(problem.message);
      if (missing.matches() && isImported(missing.group(1), units)) {
        return problem.reply("lacks " + missing.group(1));
      }
    }
    return own.get(0).reply(own.get(0).message);
  }

  /** To javac, the slip in `system.out.println()` is a missing package too. */
  private static boolean isImported(String name, List<CompilationUnitTree> units) {
    return units.stream()
        .flatMap(unit -> unit.getImports().stream())
        .anyMatch(line -> line.getQualifiedIdentifier().toString().startsWith(name + "."));
  }
}
