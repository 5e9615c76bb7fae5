package driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;

/** Keeps standard input and output for the protocol. What the learner prints goes to standard error. */
final class Streams {
  /** What a failing game prints is taken from a new run, so a flood can be dropped. */
  private static final int MOST_BYTES_PRINTED = 1 << 20;

  private final OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
  private final BufferedReader requests;
  private long bytesPrinted;

  Streams() {
    FileOutputStream errors = new FileOutputStream(FileDescriptor.err) {
      @Override
      public void write(byte[] buffer, int offset, int length) throws IOException {
        bytesPrinted += length;
        if (bytesPrinted <= MOST_BYTES_PRINTED) {
          super.write(buffer, offset, length);
        }
      }
    };
    PrintStream printed = new PrintStream(new BufferedOutputStream(errors), false, UTF_8);
    FileInputStream input = new FileInputStream(FileDescriptor.in) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        // Flushing each reply would be slow, so it is done when we may have to wait for requests.
        printed.flush();
        flush();
        return super.read(buffer, offset, length);
      }
    };
    requests = new BufferedReader(new InputStreamReader(input, UTF_8));
    System.setOut(printed);
    System.setErr(printed);
  }

  /** Null once there are no more. */
  String nextRequest() throws IOException {
    return requests.readLine();
  }

  synchronized void writeLine(String line) {
    try {
      replies.write(line.replace('\n', ' ').replace('\r', ' ').getBytes(UTF_8));
      replies.write('\n');
    } catch (IOException harnessIsGone) {
      Runtime.getRuntime().halt(1);
    }
  }

  synchronized void flush() {
    try {
      replies.flush();
    } catch (IOException harnessIsGone) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Logs why, and ends at once, so that no other line can follow. */
  synchronized void endWith(String lastWords) {
    writeLine(lastWords);
    flush();
    Runtime.getRuntime().halt(1);
  }
}
