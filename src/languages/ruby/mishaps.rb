# frozen_string_literal: true

require_relative "hooks"

module KataDriver
  # What went wrong in the learner's code, and on which line.
  class Mishaps
    FATAL = {
      Unattended => "input",
      SystemExit => "exit",
      SystemStackError => "recursion",
      NoMemoryError => "memory"
    }.freeze
    HOOKS_FILE = Hooks.instance_method(:raise).source_location.first

    def initialize(loader)
      @loader = loader
    end

    # Such as "crashed NoMethodError: undefined method `+' for nil at game.rb:12".
    def describe(error)
      return "crashed #{syntax_error(error)}" if error.is_a?(SyntaxError)

      word = deliberate?(error) ? "refused" : "crashed"
      "#{word} #{[error.class.to_s, message_of(error)].uniq.join(": ")}#{place_of(error)}"
    end

    # An exit, asking for input, or running out of stack or memory stops the check.
    def last_words(error)
      word = FATAL[error.class]
      word && "#{word}#{place_of(error)}"
    end

    private

    def place_of(error) = @loader.place_among(error.backtrace_locations)

    # Its class can't tell: `raise IndexError` is a refusal, and `rolls.fetch(21)` is not.
    def deliberate?(error)
      return true if error.is_a?(UncaughtThrowError)

      hook, origin = error.backtrace_locations
      # Only a `raise` that is given a backtrace of its own leaves none.
      return !error.is_a?(NoMemoryError) if hook.nil?

      hook.path == HOOKS_FILE && hook.base_label == "raise" && @loader.own?(origin.path)
    end

    # Without what would differ from run to run: an object's address, and the folder of the copy.
    def message_of(error)
      text = error.message.to_s.dup.force_encoding(Encoding::UTF_8).scrub
      text = text.sub(/ for #<([\w:]+):0x.*/m, ' for an instance of \1') if error.is_a?(NameError)
      @loader.without_folder(text).gsub(/:0x\h+/, "")
    end

    # From Ruby 3.4 the reason is on a later line, beside a caret.
    def syntax_error(error)
      text = message_of(error)
      file, line, reason = /^(.+?):(\d+): (.*)/.match(text)&.captures
      return "SyntaxError: #{text}" unless file

      "SyntaxError: #{text[/^ +\| +\^~* (.+)/, 1] || reason} at #{file}:#{line}"
    end
  end
end
