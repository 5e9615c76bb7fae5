# frozen_string_literal: true

# Lists what a Ruby attempt offers, and makes calls on it. It knows nothing of bowling: the harness
# says what to call. docs/architecture.md has the requests and their replies.

require "json"
require_relative "calls"
require_relative "hooks"
require_relative "listing"
require_relative "loader"
require_relative "mishaps"
require_relative "watchdog"

# All of the driver is in here, since the learner's constants share the top level with it.
module KataDriver
  # Answers each request with one line.
  class Server
    OK = "= ok\n"
    # How a request starts that only tries a way of calling.
    GUESS = 'ask 0 [["load"'
    MOST_HANDLERS = 1000
    CHUNK_BYTES = 1 << 16

    def initialize(loader, replies)
      @loader = loader
      @replies = replies
      @caller = Caller.new(loader)
      @mishaps = Mishaps.new(loader)
      @games = Hash.new { |games, number| games[number] = {} }
      @handlers = {}
      @served = 0
    end

    def serve(requests)
      Watchdog.new(@loader, progress: -> { @served }).start { |words| log(words) }
      until requests.eof?
        chunk = requests.readpartial(CHUNK_BYTES)
        chunk << requests.gets.to_s unless chunk.end_with?("\n")
        chunk.each_line { |line| @replies.write(reply_to(line)) }
        # Flushing each reply would be slow, so it is done only when we may have to wait.
        flush
      end
    end

    private

    def reply_to(line)
      @served += 1
      (@handlers[line] || remember(line)).call
    rescue Exception => e
      stop_if_fatal(e) unless line.start_with?(GUESS)
      reply_with(@mishaps.describe(e))
    end

    # A check sends the same few lines over and over.
    def remember(line)
      @handlers.clear if @handlers.size > MOST_HANDLERS
      @handlers[line] = handler_of(line.dup.force_encoding(Encoding::UTF_8))
    end

    def handler_of(line)
      verb, rest = line.split(" ", 2)
      return -> { list(JSON.parse(rest)) } if verb == "list"

      game, plan = rest.split(" ", 2)
      run = @caller.compile(JSON.parse(plan))
      held = @games[game]
      verb == "do" ? doing(run, held) : asking(run, held, line.start_with?(GUESS))
    end

    def list(file) = reply_with(JSON.generate(Listing.new(@loader, file).to_h))

    def doing(run, held)
      lambda do
        run.call(held)
        OK
      end
    end

    def asking(run, held, is_guess)
      lambda do
        # A guess may never end, and the replies before it must not be lost.
        @replies.flush if is_guess
        value = run.call(held)
        value.is_a?(Integer) ? "= #{value}\n" : reply_with(text_of(value))
      end
    end

    # An object's `inspect` would differ from run to run, by its address.
    def text_of(value)
      case value
      when Numeric then Kernel.format("%.15g", value)
      when nil, true, false, String, Symbol, Array, Hash then value.inspect.gsub(/:0x\h+/, "")
      else "an object of type #{value.class}"
      end
    end

    def reply_with(text) = "= #{text.scrub.tr("\r\n", "  ")}\n"

    def stop_if_fatal(error)
      words = @mishaps.last_words(error)
      return unless words

      flush
      log(words)
      Process.exit!(1)
    end

    # It leaves STDOUT alone, since a loop that prints may never let go of that.
    def log(words)
      @replies.write("#{words}\n")
      @replies.flush
    end

    def flush
      STDOUT.flush unless STDOUT.closed?
      @replies.flush
    end
  end

  MOST_BYTES = 2 << 30

  # Keeps standard input and output for the protocol alone. From here on the learner's `puts` goes
  # to standard error, and `gets` can't swallow a request.
  def self.take_streams
    streams = [STDIN.dup.binmode, STDOUT.dup.binmode]
    STDIN.reopen(File::NULL)
    STDOUT.reopen(STDERR)
    [STDOUT, streams.last].each { |output| output.sync = false }
    streams
  end

  # The harness weighs us a few times a second, which is too late for `[0] * 10**10`.
  def self.limit_memory
    Process.setrlimit(:DATA, MOST_BYTES)
  rescue NotImplementedError, SystemCallError
    # Windows has no such limit, and elsewhere there may be a lower one already.
  end

  def self.main
    requests, replies = take_streams
    limit_memory
    loader = Loader.new(Dir.pwd)
    Hooks.install(loader)
    Server.new(loader, replies).serve(requests)
    # Neither a thread of the learner's nor an `at_exit` may keep us alive.
    Process.exit!(0)
  end
end

KataDriver.main
