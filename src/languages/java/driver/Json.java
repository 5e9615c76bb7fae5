package driver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The JDK has no JSON, and a driver may need nothing else. It reads only what the harness wrote. */
final class Json {
  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  /** Gives a Map, a List, a String, a Double, a Boolean or null, as the type that is expected. */
  @SuppressWarnings("unchecked")
  static <T> T read(String text) {
    return (T) new Json(text).value();
  }

  static String write(Object value) {
    if (value instanceof Map<?, ?> map) {
      StringJoiner entries = new StringJoiner(",", "{", "}");
      map.forEach((key, item) -> entries.add(write(key) + ":" + write(item)));
      return entries.toString();
    }
    if (value instanceof Collection<?> list) {
      StringJoiner items = new StringJoiner(",", "[", "]");
      list.forEach(item -> items.add(write(item)));
      return items.toString();
    }
    return value instanceof CharSequence ? quoted(value.toString()) : String.valueOf(value);
  }

  private static String quoted(String text) {
    StringBuilder result = new StringBuilder("\"");
    for (char letter : text.toCharArray()) {
      if (letter < ' ') {
        result.append(String.format("\\u%04x", (int) letter));
      } else {
        result.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
      }
    }
    return result.append('"').toString();
  }

  private Object value() {
    if (takes('"')) {
      return string();
    }
    if (takes('[')) {
      List<Object> items = new ArrayList<>();
      while (!takes(']')) {
        items.add(value());
        takes(',');
      }
      return items;
    }
    if (takes('{')) {
      Map<Object, Object> entries = new LinkedHashMap<>();
      while (!takes('}')) {
        Object key = value();
        takes(':');
        entries.put(key, value());
        takes(',');
      }
      return entries;
    }
    return word();
  }

  private Object word() {
    int start = at;
    while (at < text.length() && ",]}".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    String word = text.substring(start, at);
    return switch (word) {
      case "null" -> null;
      case "true", "false" -> Boolean.valueOf(word);
      default -> Double.valueOf(word);
    };
  }

  private String string() {
    StringBuilder result = new StringBuilder();
    while (!takes('"')) {
      result.append(takes('\\') ? escaped() : text.charAt(at++));
    }
    return result.toString();
  }

  private char escaped() {
    if (takes('u')) {
      at += 4;
      return (char) Integer.parseInt(text, at - 4, at, 16);
    }
    return "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++)));
  }

  private boolean takes(char letter) {
    boolean isNext = text.charAt(at) == letter;
    if (isNext) {
      at++;
    }
    return isNext;
  }
}
