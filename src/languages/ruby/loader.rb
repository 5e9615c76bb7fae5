# frozen_string_literal: true

require_relative "source_file"
require_relative "top_level"

module KataDriver
  # Runs the learner's files as they stand, and again whenever asked.
  #
  # It differs from a plain `require` in one way. Many a scorer shares its file with a script that
  # asks for input. Nobody is there to answer, so that statement is blanked and loading restarts.
  class Loader
    NOT_SOURCE = %r{(\A|/)(r?specs?|tests?|features|vendor)/|(spec|test)\.rb\z|(\A|/)test_}i
    NOWHERE = File.open(File::NULL, "w")

    def initialize(folder)
      @folder = File.join(File.realpath(folder).force_encoding(Encoding::UTF_8), "")
      @files = {}
      @opened = []
      @required = {}
      @resolved = {}
      @top_level = TopLevel.new { |path| own?(path) }
    end

    def own?(path) = @files.key?(path)
    def file_at(path) = @files[path]
    def path_of(name) = File.join(@folder, name)
    def without_folder(text) = text.gsub(@folder, "")
    def required_files = @files.values_at(*@required.keys)

    # Such as " at game.rb:12", for the first of these frames that is the learner's own.
    def place_among(frames)
      frame = frames&.find { |each| own?(each.path) }
      frame ? " at #{@files[frame.path].name}:#{frame.lineno}" : ""
    end

    # Leaves nothing of this loading, so that each file is run again when it is next needed.
    def forget
      @top_level.clear
      @opened = []
      @required = {}
    end

    # Loads a file of the attempt, unless this loading has it already.
    def open(name)
      return if @opened.include?(name)

      names = [*@opened, name]
      forget until loads?(names)
      @opened = names
    end

    def require_file(path)
      return false if @required.key?(path)

      @required[path] = true
      run(path)
    rescue Exception
      @required.delete(path)
      Kernel.raise
    end

    def run(path)
      (@files[path] ||= SourceFile.new(path, without_folder(path))).run
      true
    end

    # The attempt's own file that `require` means: as RSpec would find it, or beside `from`.
    def resolve(feature, from)
      @resolved.fetch([feature, from]) do |key|
        name = feature.end_with?(".rb") ? feature : "#{feature}.rb"
        paths = roots_for(from).map { |root| File.expand_path(name, root) }
        @resolved[key] = paths.find { |path| path.start_with?(@folder) && File.file?(path) }
      end
    end

    # Loads the file that defines a class or module, if just one does.
    def require_definition_of(constant)
      definition = /^(class|module) #{constant}\b(?!::)/
      paths = texts.select { |_, text| definition.match?(text) }.keys
      paths.size == 1 && require_file(paths.first)
    end

    private

    # False if a statement had to be passed over.
    def loads?(names)
      quietly { names.each { |name| require_file(path_of(name)) } }
      true
    rescue Unattended, SystemExit, StandardError => e
      # Of the statements that were running, the innermost that is in no method or block.
      frame = e.backtrace_locations&.find { |each| own?(each.path) && each.label.start_with?("<") }
      Kernel.raise unless frame && script?(e, frame)
      Kernel.raise unless @files[frame.path].pass_over(frame.lineno)
      false
    end

    # Below a statement that was passed over, another may miss what that would have set.
    def script?(error, frame)
      !error.is_a?(StandardError) || @files[frame.path].script_at?(frame.lineno)
    end

    # What a file prints as it loads belongs to no game. It may keep `$stdout` for later, though.
    def quietly
      STDOUT.flush
      @output ||= STDOUT.dup
      STDOUT.reopen(NOWHERE)
      yield
    ensure
      STDOUT.reopen(@output)
    end

    def roots_for(from)
      above = [File.dirname(from)]
      above << File.dirname(above.last) while above.last.start_with?(@folder)
      [*$LOAD_PATH.map(&:to_s), *above.reverse.flat_map { |root| [File.join(root, "lib"), root] }]
    end

    def texts
      @texts ||= Dir.glob("**/*.rb", base: @folder).grep_v(NOT_SOURCE).to_h do |name|
        [path_of(name), File.read(path_of(name), mode: "r:bom|utf-8").scrub]
      end
    end
  end
end
