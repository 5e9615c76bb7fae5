# frozen_string_literal: true

require_relative "tree"

module KataDriver
  # One file of the learner's, without the statements that were passed over.
  class SourceFile
    # A statement's node leaves out the text of a heredoc, and sometimes a closing `end`.
    MOST_LINES_BEYOND = 40

    # `passed_over` has the nodes of the statements that are not run.
    attr_reader :name, :passed_over

    def initialize(path, name)
      @path = path
      @name = name
      @text = File.read(path, mode: "r:bom|utf-8")
      @lines = @text.lines
      @passed_over = []
    end

    # Code that has run remembers the classes that it met, so each loading gets a fresh copy.
    def run
      @binary ||= compile(@lines).to_binary
      RubyVM::InstructionSequence.load_from_binary(@binary).eval
    end

    def tree = @tree ||= Tree.parse(@text)

    def definitions = @definitions ||= Tree.of_type(tree, Tree::DEFINITIONS)

    # Whether a script has begun by this line. One that reads ARGV finds it empty.
    def script_at?(line)
      return true if passed_over.any? { |statement| statement.first_lineno <= line }

      statements = statements_outside_methods.select { |each| each.first_lineno <= line }
      statements.any? { |statement| Tree.names(statement, %i[CONST]).include?("ARGV") }
    end

    # Blanks the statement on a line. False if that can't be done.
    def pass_over(line)
      statement = statements.reverse.find { |each| each.first_lineno <= line }
      lines = statement && lines_without(statement.first_lineno, [statement.last_lineno, line].max)
      return false if !lines || lines == @lines

      @lines = lines
      @binary = nil
      @passed_over |= [statement]
      true
    end

    private

    def statements = @statements ||= Tree.statements(tree.children.last)

    def statements_outside_methods
      statements.reject { |each| (Tree::DEFINITIONS + Tree::NAMESPACES).include?(each.type) }
    end

    def lines_without(first, last)
      attempts = (last..last + MOST_LINES_BEYOND).lazy.map do |upto|
        @lines.map.with_index(1) { |text, at| at.between?(first, upto) ? "\n" : text }
      end
      attempts.find { |lines| compiles?(lines) }
    end

    def compile(lines) = RubyVM::InstructionSequence.compile(lines.join, @path, @path)

    def compiles?(lines)
      compile(lines)
    rescue SyntaxError
      false
    end
  end
end
