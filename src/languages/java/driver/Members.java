package driver;

import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** The methods and fields of one class, with those that it inherits within the attempt. */
final class Members {
  private static final Set<String> OF_EVERY_CLASS = Set.of("main", "toString", "hashCode", "equals");

  private final Trees trees;
  private final List<? extends Element> all;

  Members(TypeElement type, Elements elements, Trees trees) {
    this.trees = trees;
    this.all = elements.getAllMembers(type).stream()
        .filter(member -> trees.getTree(member.getEnclosingElement()) != null)
        .toList();
  }

  static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  static boolean returnsValue(ExecutableElement method) {
    return method.getReturnType().getKind() != TypeKind.VOID;
  }

  /** Those that a test in the same package could call. Of overloads, the shortest comes first. */
  List<ExecutableElement> methods() {
    return ElementFilter.methodsIn(all).stream()
        .filter(method -> !Uses.isPrivate(method) && !OF_EVERY_CLASS.contains(Uses.nameOf(method)))
        .sorted(Comparator.comparing(method -> method.getParameters().size()))
        .toList();
  }

  List<Map<String, Object>> describe(Predicate<Element> isWanted) {
    List<Map<String, Object>> members = new ArrayList<>();
    methods().stream().filter(isWanted).forEach(method -> members.add(describe(method)));
    for (VariableElement field : ElementFilter.fieldsIn(all)) {
      String name = Uses.nameOf(field);
      boolean isMethodToo = methods().stream().anyMatch(it -> Uses.nameOf(it).equals(name));
      if (isWanted.test(field) && field.getConstantValue() == null && !isMethodToo) {
        members.add(Map.of(
            "name", name,
            "kind", "field",
            "parameters", List.of(),
            "uses", List.of(),
            "returnsValue", true,
            "isPrivate", Uses.isPrivate(field)));
      }
    }
    return members;
  }

  Map<String, Object> describe(ExecutableElement method) {
    return new HashMap<>(Map.of(
        "name", Uses.nameOf(method),
        "kind", "method",
        "parameters", parametersOf(method, method.getParameters().size()),
        "uses", Uses.of(method, all, trees),
        "returnsValue", returnsValue(method)));
  }

  /** The type of `int... pins` is that of each argument. */
  static List<Map<String, Object>> parametersOf(ExecutableElement routine, int required) {
    List<Map<String, Object>> parameters = new ArrayList<>();
    for (VariableElement parameter : routine.getParameters()) {
      boolean isRest = routine.isVarArgs() && parameters.size() == routine.getParameters().size() - 1;
      TypeMirror type = parameter.asType();
      TypeMirror given = isRest ? ((ArrayType) type).getComponentType() : type;
      parameters.add(Map.of(
          "name", Uses.nameOf(parameter),
          "type", given.toString().replaceAll("\\b[a-z]\\w*\\.", ""),
          "isOptional", parameters.size() >= required,
          "isRest", isRest));
    }
    return parameters;
  }
}
