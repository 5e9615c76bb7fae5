package driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the calls of a plan on the learner's code. */
final class Caller {
  private final Attempt attempt;
  private final Map<Class<?>, Map<String, Overloads>> overloads = new HashMap<>();
  private ClassLoader loader;

  Caller(Attempt attempt) {
    this.attempt = attempt;
    load();
  }

  /** Takes the steps, keeping values in `held`, and gives the value of the last. */
  Object run(List<List<?>> plan, Map<Object, Object> held) throws ReflectiveOperationException {
    Object value = null;
    for (List<?> step : plan) {
      List<?> args = (List<?>) adopt(step.get(3), held);
      value = take((String) step.get(0), step.get(1), (String) step.get(2), args, held);
      if (step.size() > 4) {
        held.put(step.get(4), value);
      }
    }
    return value;
  }

  private Object take(String does, Object target, String name, List<?> args, Map<Object, Object> held)
      throws ReflectiveOperationException {
    return switch (does) {
      case "load" -> load();
      case "open" -> classAt(target);
      case "new" -> overloadsOf(classAt(target), Overloads.CONSTRUCTOR).call(null, args);
      case "apply" -> overloadsOf(classAt(target), (String) ((List<?>) target).get(1)).call(null, args);
      case "call" -> overloadsOf(classOf(held.get(target)), name).call(held.get(target), args);
      case "read" -> read(held.get(target), name);
      case "last" -> last(held.get(target));
      case "hold" -> Arguments.convert(args.get(0), Object.class);
      default -> throw new IllegalArgumentException(does);
    };
  }

  private Object load() {
    overloads.clear();
    loader = attempt.newLoader();
    return null;
  }

  /** Puts the learner's objects in the place of `$held` and `$new`, and NaN in that of `$nan`. */
  private Object adopt(Object data, Map<Object, Object> held) throws ReflectiveOperationException {
    if (data instanceof List<?> items) {
      List<Object> adopted = new ArrayList<>(items.size());
      for (Object item : items) {
        adopted.add(adopt(item, held));
      }
      return adopted;
    }
    if (data instanceof Map<?, ?> map && map.containsKey("$held")) {
      return new Arguments.Made(held.get(map.get("$held")));
    }
    if (data instanceof Map<?, ?> map && map.containsKey("$new")) {
      return new Arguments.Made(take("new", map.get("$new"), null, (List<?>) map.get("args"), held));
    }
    return data instanceof Map<?, ?> map && map.containsKey("$nan") ? Double.valueOf(Double.NaN) : data;
  }

  private Class<?> classAt(Object address) throws ClassNotFoundException {
    return loader.loadClass((String) ((List<?>) address).get(0));
  }

  /** A class of static members is held as the class itself. */
  private static Class<?> classOf(Object owner) {
    if (owner == null) {
      throw new Misfit("null has no members");
    }
    return owner instanceof Class<?> type ? type : owner.getClass();
  }

  private Overloads overloadsOf(Class<?> type, String name) {
    return overloads
        .computeIfAbsent(type, key -> new HashMap<>())
        .computeIfAbsent(name, key -> new Overloads(type, name));
  }

  private Object read(Object owner, String name) throws ReflectiveOperationException {
    Overloads methods = overloadsOf(classOf(owner), name);
    if (!methods.isEmpty()) {
      return methods.call(owner, List.of());
    }
    for (Class<?> type = classOf(owner); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name) && !Modifier.isPrivate(field.getModifiers()) && field.trySetAccessible()) {
          return field.get(owner);
        }
      }
    }
    throw new Misfit(name + " can't be read from outside its class");
  }

  private static Object last(Object items) {
    if (items instanceof List<?> list && !list.isEmpty()) {
      return list.get(list.size() - 1);
    }
    boolean hasItems = items != null && items.getClass().isArray() && Array.getLength(items) > 0;
    return hasItems ? Array.get(items, Array.getLength(items) - 1) : null;
  }
}
