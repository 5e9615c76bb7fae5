package driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The methods of one name, or the constructors of one class, that are not private. */
final class Overloads {
  static final String CONSTRUCTOR = "new";
  /** As Java would choose for a whole number. */
  private static final List<Class<?>> PREFERRED = List.of(double.class, long.class, int.class);

  private final String name;
  private final List<Executable> routines = new ArrayList<>();

  Overloads(Class<?> type, String name) {
    this.name = name.equals(CONSTRUCTOR) ? "new " + type.getSimpleName() : name;
    List<Executable> all = new ArrayList<>();
    if (name.equals(CONSTRUCTOR)) {
      all.addAll(List.of(type.getDeclaredConstructors()));
    } else {
      for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
        all.addAll(List.of(owner.getDeclaredMethods()));
      }
      all.addAll(List.of(type.getMethods()));
      all.removeIf(method -> !method.getName().equals(name));
    }
    for (Executable routine : all) {
      if (!Modifier.isPrivate(routine.getModifiers()) && !routine.isSynthetic() && routine.trySetAccessible()) {
        routines.add(routine);
      }
    }
    // Reflection gives them in no fixed order, and every run must make the same call.
    routines.sort(Comparator.comparing(Executable::isVarArgs)
        .thenComparing(Overloads::rankOf)
        .thenComparing(Overloads::signatureOf));
  }

  boolean isEmpty() {
    return routines.isEmpty();
  }

  /** Calls the first that can take these arguments. */
  Object call(Object target, List<?> args) throws ReflectiveOperationException {
    Misfit refusal = null;
    for (Executable routine : routines) {
      Object[] values;
      try {
        values = valuesFor(routine, args);
      } catch (Misfit misfit) {
        refusal = misfit.isRefusal() ? misfit : refusal;
        continue;
      }
      return routine instanceof Method method
          ? method.invoke(target, values)
          : ((Constructor<?>) routine).newInstance(values);
    }
    String signature = isEmpty() ? "" : signatureOf(routines.get(0));
    throw refusal != null ? refusal : new Misfit(name + "(" + signature + ") can't take these arguments");
  }

  private static Object[] valuesFor(Executable routine, List<?> args) {
    Type[] types = routine.getGenericParameterTypes();
    int last = types.length - 1;
    if (!routine.isVarArgs() || args.size() < last) {
      return converted(args, types);
    }
    List<Object> gathered = new ArrayList<>(args.subList(0, last));
    gathered.add(args.subList(last, args.size()));
    try {
      return converted(gathered, types);
    } catch (Misfit misfit) {
      if (misfit.isRefusal()) {
        throw misfit;
      }
      // `int... pins` takes an array too.
      return converted(args, types);
    }
  }

  private static Object[] converted(List<?> args, Type[] types) {
    if (args.size() != types.length) {
      throw new Misfit("it takes another number of arguments");
    }
    Object[] values = new Object[types.length];
    for (int index = 0; index < values.length; index++) {
      values[index] = Arguments.convert(args.get(index), types[index]);
    }
    return values;
  }

  private static int rankOf(Executable routine) {
    return -Arrays.stream(routine.getParameterTypes()).mapToInt(PREFERRED::indexOf).sum();
  }

  private static String signatureOf(Executable routine) {
    return Arrays.stream(routine.getParameterTypes()).map(Class::getSimpleName).collect(Collectors.joining(", "));
  }
}
