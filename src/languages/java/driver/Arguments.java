package driver;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Vector;

/** Turns the plain data of a plan into what a parameter's type asks for. */
final class Arguments {
  /** An object that the learner's code made. It is passed on as it is. */
  record Made(Object value) {}

  private Arguments() {}

  /** Always a fresh copy, since the scorer may change what it is given. */
  static Object convert(Object data, Type type) {
    Class<?> raw = rawClassOf(type);
    if (data == null && !raw.isPrimitive()) {
      return null;
    }
    Class<?> wanted = raw == int.class ? Integer.class : MethodType.methodType(raw).wrap().returnType();
    Object value = data;
    if (data instanceof Made made) {
      value = made.value();
    } else if (data instanceof Double number) {
      value = numberOf(number, wanted);
    } else if (data instanceof String text && text.length() == 1 && wanted == Character.class) {
      value = text.charAt(0);
    } else if (data instanceof List<?> items) {
      value = raw.isArray() ? arrayOf(items, type) : collectionOf(items, type);
    } else if (data instanceof Map<?, ?> entries) {
      Map<Object, Object> map = new LinkedHashMap<>();
      entries.forEach((key, item) -> map.put(key, convert(item, typeArgumentOf(type, 1))));
      value = map;
    }
    if (!wanted.isInstance(value)) {
      throw new Misfit("that is no " + raw.getSimpleName());
    }
    return value;
  }

  private static Number numberOf(double number, Class<?> wanted) {
    Number value;
    if (wanted == Double.class) {
      value = number;
    } else if (wanted == Float.class) {
      value = (float) number;
    } else if (wanted == Long.class) {
      value = (long) number;
    } else if (wanted == Short.class) {
      value = (short) number;
    } else if (wanted == Byte.class) {
      value = (byte) number;
    } else {
      value = (int) number;
    }
    if (wanted.isInstance(value) && Double.compare(value.doubleValue(), number) != 0) {
      throw new Misfit("its type can't hold " + number, true);
    }
    return value;
  }

  private static Object arrayOf(List<?> items, Type type) {
    Class<?> component = rawClassOf(type).getComponentType();
    Type itemType = type instanceof GenericArrayType generic ? generic.getGenericComponentType() : component;
    Object array = Array.newInstance(component, items.size());
    for (int index = 0; index < items.size(); index++) {
      Array.set(array, index, convert(items.get(index), itemType));
    }
    return array;
  }

  private static Collection<Object> collectionOf(List<?> items, Type type) {
    List<Collection<Object>> kinds =
        List.of(new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new Vector<>());
    for (Collection<Object> collection : kinds) {
      if (rawClassOf(type).isInstance(collection)) {
        items.forEach(item -> collection.add(convert(item, typeArgumentOf(type, 0))));
        return collection;
      }
    }
    return null;
  }

  private static Type typeArgumentOf(Type type, int index) {
    if (type instanceof WildcardType wildcard) {
      return typeArgumentOf(wildcard.getUpperBounds()[0], index);
    }
    return type instanceof ParameterizedType generic && index < generic.getActualTypeArguments().length
        ? generic.getActualTypeArguments()[index]
        : Object.class;
  }

  private static Class<?> rawClassOf(Type type) {
    if (type instanceof Class<?> plain) {
      return plain;
    }
    if (type instanceof ParameterizedType generic) {
      return rawClassOf(generic.getRawType());
    }
    if (type instanceof GenericArrayType array) {
      return rawClassOf(array.getGenericComponentType()).arrayType();
    }
    return type instanceof WildcardType wildcard
        ? rawClassOf(wildcard.getUpperBounds()[0])
        : rawClassOf(((TypeVariable<?>) type).getBounds()[0]);
  }
}
