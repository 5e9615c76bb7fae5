package driver;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Lists the classes and static methods of each file, as src/fit/members.ts has them. */
final class Candidates {
  private final Trees trees;
  private final Elements elements;
  private final Types types;

  Candidates(JavacTask task) {
    trees = Trees.instance(task);
    elements = task.getElements();
    types = task.getTypes();
  }

  /** What each file answers to `list`. */
  Map<String, String> listingsOf(List<CompilationUnitTree> units) {
    Map<String, String> listings = new HashMap<>();
    for (CompilationUnitTree unit : units) {
      List<Map<String, Object>> found = new ArrayList<>();
      for (Tree declared : unit.getTypeDecls()) {
        if (trees.getElement(TreePath.getPath(unit, declared)) instanceof TypeElement type) {
          found.addAll(candidatesIn(type));
        }
      }
      listings.put(unit.getSourceFile().getName(), Json.write(Map.of("candidates", found)));
    }
    return listings;
  }

  private List<Map<String, Object>> candidatesIn(TypeElement type) {
    List<Map<String, Object>> found = new ArrayList<>();
    TypeMirror throwable = elements.getTypeElement("java.lang.Throwable").asType();
    if (Uses.isPrivate(type) || types.isSubtype(type.asType(), throwable)) {
      return found;
    }
    Members members = new Members(type, elements, trees);
    if (members.methods().stream().allMatch(Members::isStatic) && !members.methods().isEmpty()) {
      found.add(whole(type, "module", List.of(), members.describe(Members::isStatic)));
    } else if (!constructorsOf(type).isEmpty()) {
      found.add(whole(type, "class", parametersOf(type), members.describe(it -> !isFunction(it))));
    }
    for (ExecutableElement method : members.methods()) {
      if (method.getEnclosingElement().equals(type) && (isFunction(method) || isFactory(method))) {
        Map<String, Object> function = function(type, method, members);
        // Overloads are one candidate, since the arguments choose between them.
        if (found.stream().noneMatch(it -> it.get("address").equals(function.get("address")))) {
          found.add(function);
        }
      }
    }
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      if (Members.isStatic(nested)) {
        found.addAll(candidatesIn(nested));
      }
    }
    return found;
  }

  /** `static int score(String line)` needs no object, so it is a function in its own right. */
  private static boolean isFunction(Element member) {
    return member instanceof ExecutableElement method
        && Members.isStatic(method)
        && Members.returnsValue(method)
        && !method.getParameters().isEmpty();
  }

  /** `static Game start()`. */
  private boolean isFactory(ExecutableElement method) {
    return Members.isStatic(method)
        && method.getEnclosingElement().getKind() != ElementKind.ENUM
        && method.getEnclosingElement().equals(types.asElement(method.getReturnType()));
  }

  private Map<String, Object> function(TypeElement type, ExecutableElement method, Members members) {
    Map<String, Object> function = members.describe(method);
    boolean isFactory = isFactory(method);
    function.put("kind", isFactory ? "factory" : "function");
    function.put("members", members.describe(it -> isFactory && !Members.isStatic(it)));
    function.put("address", List.of(binaryNameOf(type), Uses.nameOf(method)));
    function.put("nameInCode", nameInCode(type) + "." + Uses.nameOf(method));
    if (isFactory) {
      function.put("aliases", List.of(Uses.nameOf(type)));
      function.put("uses", Uses.of(type, List.of(), trees));
    }
    return function;
  }

  private Map<String, Object> whole(TypeElement type, String kind, List<?> parameters, List<?> members) {
    return Map.of(
        "name", Uses.nameOf(type),
        "nameInCode", nameInCode(type),
        "kind", kind,
        "address", List.of(binaryNameOf(type)),
        "parameters", parameters,
        "uses", Uses.of(type, List.of(), trees),
        "returnsValue", true,
        "members", members,
        "bases", basesOf(type));
  }

  /** The shortest comes first. */
  private static List<ExecutableElement> constructorsOf(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(it -> !Uses.isPrivate(it) && !type.getModifiers().contains(Modifier.ABSTRACT))
        .sorted(Comparator.comparing(it -> it.getParameters().size()))
        .toList();
  }

  /** Game() beside Game(String line) is one constructor, whose line may be left out. */
  private static List<Map<String, Object>> parametersOf(TypeElement type) {
    List<ExecutableElement> constructors = constructorsOf(type);
    int required = constructors.get(0).getParameters().size();
    int shown = required == 0 && constructors.size() > 1 ? 1 : 0;
    return Members.parametersOf(constructors.get(shown), required);
  }

  private List<String> basesOf(TypeElement type) {
    List<String> names = new ArrayList<>();
    if (types.asElement(type.getSuperclass()) instanceof TypeElement base && trees.getTree(base) != null) {
      names.add(Uses.nameOf(base));
      names.addAll(basesOf(base));
    }
    return names;
  }

  private String binaryNameOf(TypeElement type) {
    return elements.getBinaryName(type).toString();
  }

  private static String nameInCode(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? nameInCode(outer) + "." + type.getSimpleName()
        : type.getSimpleName().toString();
  }
}
