# frozen_string_literal: true

require_relative "tree"

module KataDriver
  # The statements that a loading passed over, and whether the rest of the code needs them.
  class PassedOver
    INPUT = %w[gets readline readlines getch].freeze
    # `TABLE << row` and `TABLE[key] = value` change what a name stands for.
    CHANGES = /\A(<<|push|concat|store|update|.*[\w\]][=!])\z/

    def initialize(files)
      @files = files
      @definitions = files.flat_map(&:definitions)
    end

    def to_a
      @files.flat_map do |file|
        file.passed_over.map do |statement|
          { at: "#{file.name}:#{statement.first_lineno}", isNeeded: needed?(statement) }
        end
      end
    end

    private

    def needed?(statement) = (names_set_by(statement) & used_names).any?

    # A method that asks for input is part of the script, and no part of the scorer.
    def used_names
      @used_names ||= @definitions.flat_map do |method|
        calls = Tree.names(method, %i[VCALL FCALL CALL])
        (calls & INPUT).any? ? [] : calls + Tree.names(method, Tree::READS)
      end
    end

    # What it sets itself, and through the methods that it calls by their bare names.
    def names_set_by(statement)
      calls = Tree.own_calls(statement)
      called = @definitions.select { |method| calls.include?(Tree.name_of(method)) }
      defined = Tree.names(statement, Tree::DEFINITIONS)
      [statement, *called].flat_map { |node| Tree.names(node, Tree::WRITES) + changed_by(node) } +
        defined
    end

    def changed_by(node)
      Tree.of_type(node, %i[CALL OPCALL ATTRASGN]).flat_map do |call|
        name = Tree.name_of(call)
        next [] unless CHANGES.match?(name)

        [name.delete_suffix("="), "@#{name.chop}", *Tree.names(call.children.first, Tree::READS)]
      end
    end
  end
end
