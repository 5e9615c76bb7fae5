import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import javax.tools.ToolProvider;

/**
 * Lets the harness play a Java scorer. Drop it beside your class, and in that folder run:
 *
 * <pre>
 * javac *.java
 * npx bowling-kata check . --command "java Driver"
 * </pre>
 *
 * It plays BowlingGame, Game or Bowling, through roll(int) and score(). Other names go after
 * it, as in "java Driver com.example.Scorer bowl total". See docs/other-languages.md.
 */
public class Driver {
    private static final String[] USUAL_NAMES = {"BowlingGame", "Game", "Bowling"};

    private final Map<String, Object> games = new HashMap<>();
    private final Constructor<?> constructor;
    private final Method roll;
    private final Method score;

    private Driver(String[] args) throws ReflectiveOperationException {
        Class<?> scorer = args.length > 0 ? Class.forName(args[0]) : usualClass();
        constructor = scorer.getDeclaredConstructor();
        constructor.setAccessible(true);
        roll = method(scorer, args.length > 1 ? args[1] : "roll", 1);
        score = method(scorer, args.length > 2 ? args[2] : "score", 0);
    }

    public static void main(String[] args) throws Exception {
        FileOutputStream output = new FileOutputStream(FileDescriptor.out);
        PrintStream replies = new PrintStream(new BufferedOutputStream(output), false, "UTF-8");
        BufferedReader requests =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        // The scorer's printing can then never run into a reply, nor its reading swallow a request.
        System.setOut(System.err);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        compileIfEdited();
        Driver driver = new Driver(args);
        for (String request; (request = requests.readLine()) != null; ) {
            replies.println("= " + driver.reply(request.split(" ")));
            if (!requests.ready()) replies.flush();
        }
        replies.flush();
    }

    /** Otherwise `watch` would judge the classes of an earlier save. */
    private static void compileIfEdited() throws IOException {
        String[] sources =
                Files.walk(Paths.get("."))
                        .map(Path::toString)
                        .filter(path -> path.endsWith(".java") && classOf(path).exists())
                        .toArray(String[]::new);
        boolean isEdited =
                Arrays.stream(sources)
                        .anyMatch(path -> new File(path).lastModified() > classOf(path).lastModified());
        if (isEdited && ToolProvider.getSystemJavaCompiler().run(null, null, null, sources) != 0) {
            System.exit(1);
        }
    }

    private static File classOf(String source) {
        return new File(source.replaceFirst("java$", "class"));
    }

    private String reply(String[] request) throws ReflectiveOperationException {
        String verb = request[0];
        Object game = games.get(request[1]);
        try {
            if (verb.equals("new")) {
                games.put(request[1], constructor.newInstance());
                return "ok";
            }
            // Requests are sent ahead, so these still come after a constructor has thrown.
            if (game == null) return "crashed there is no such game";
            if (verb.equals("score")) return String.valueOf(score.invoke(game));
            roll.invoke(game, Integer.parseInt(request[2]));
            return "ok";
        } catch (NumberFormatException notAnInt) {
            return "refused " + request[2] + " is not an int";
        } catch (InvocationTargetException wrapper) {
            return describe(wrapper.getCause());
        }
    }

    /** A throw is on purpose if it starts in the learner's code, and is no slip that Java caught. */
    private static String describe(Throwable thrown) {
        String message = thrown.toString().replaceFirst("^java\\.lang\\.", "").replaceAll("\\R", " ");
        StackTraceElement[] stack = thrown.getStackTrace();
        for (int depth = 0; depth < stack.length; depth++) {
            StackTraceElement frame = stack[depth];
            if (frame.getClassName().matches("(java|jdk|sun)\\..*")) continue;
            String word = depth == 0 && !isSlip(thrown) ? "refused " : "crashed ";
            return word + message + " at " + frame.getFileName() + ":" + frame.getLineNumber();
        }
        return "crashed " + message;
    }

    private static boolean isSlip(Throwable thrown) {
        return thrown instanceof NullPointerException
                || thrown instanceof ArrayIndexOutOfBoundsException
                || thrown instanceof NegativeArraySizeException
                || thrown instanceof ArithmeticException
                || thrown instanceof ClassCastException
                || thrown instanceof VirtualMachineError
                || thrown instanceof LinkageError;
    }

    private static Class<?> usualClass() throws ClassNotFoundException {
        for (String name : USUAL_NAMES) {
            try {
                return Class.forName(name);
            } catch (ClassNotFoundException tryTheNext) {
                continue;
            }
        }
        throw new ClassNotFoundException(
                "no BowlingGame, Game or Bowling. Compile yours, or name it: java Driver MyScorer");
    }

    private static Method method(Class<?> scorer, String name, int arguments)
            throws NoSuchMethodException {
        for (Class<?> type = scorer; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.getParameterCount() != arguments) continue;
                if (arguments == 1 && !takesOneBall(method.getParameterTypes()[0])) continue;
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(scorer.getName() + "." + name + (arguments == 1 ? "(int)" : "()"));
    }

    private static boolean takesOneBall(Class<?> parameter) {
        return parameter == int.class || parameter == Integer.class;
    }
}
