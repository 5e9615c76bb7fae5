import type { LanguageStarter } from "../language";

const GAME = `public class BowlingGame {
    /** Called for each ball, with the pins that it felled. */
    public void roll(int pins) {
    }

    public int score() {
        throw new UnsupportedOperationException("Not written yet");
    }
}
`;

const TEST = `public class BowlingGameTest {
    public void test_a_gutter_game_scores_0() {
        BowlingGame game = new BowlingGame();

        for (int ball = 0; ball < 20; ball++) {
            game.roll(0);
        }

        assert game.score() == 0 : "The score was " + game.score();
    }
}
`;

const RUNNER = `import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import javax.tools.ToolProvider;

/** Stands in for JUnit: it runs each method of BowlingGameTest whose name starts with "test". */
public class RunTests {
    public static void main(String[] args) throws Exception {
        String folder = args.length > 0 ? args[0] : ".";
        Path classes = Files.createTempDirectory("bowling");
        int compiled = ToolProvider.getSystemJavaCompiler().run(null, null, null,
            "-encoding", "UTF-8", "-d", classes.toString(), "-cp", classes.toString(),
            "-sourcepath", folder, Path.of(folder, "BowlingGameTest.java").toString());
        boolean passed = compiled == 0 && passes(classes);
        try (var files = Files.walk(classes)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
        System.exit(passed ? 0 : 1);
    }

    static boolean passes(Path classes) throws Exception {
        var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null);
        loader.setDefaultAssertionStatus(true);
        Class<?> tests = loader.loadClass("BowlingGameTest");
        boolean passed = true;
        for (Method test : tests.getDeclaredMethods()) {
            if (!test.getName().startsWith("test")) {
                continue;
            }
            try {
                test.setAccessible(true);
                test.invoke(tests.getConstructor().newInstance());
                System.out.println("passed " + test.getName());
            } catch (InvocationTargetException failure) {
                System.out.println("FAILED " + test.getName() + ": " + failure.getCause());
                passed = false;
            }
        }
        return passed;
    }
}
`;

export const STARTER: LanguageStarter = {
  id: "java",
  name: "Java",
  filesFor: async () => ({
    files: { "BowlingGame.java": GAME, "BowlingGameTest.java": TEST, "RunTests.java": RUNNER },
    testCommand: (path) => ["java", `${path}/RunTests.java`, path],
  }),
};
