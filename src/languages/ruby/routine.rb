# frozen_string_literal: true

require_relative "tree"

module KataDriver
  # A method of the learner's, read from its source.
  class Routine
    # `total = 3` as the last line can only be meant as the value, so a local's is not here.
    STATEMENTS = %i[IASGN CVASGN GASGN ATTRASGN MASGN OP_ASGN1 OP_ASGN2 WHILE UNTIL FOR NIL].freeze
    COMMANDS = /\A(<<|push|append|concat|puts|print|p|raise|fail|each.*|times|upto|step)\z/
    CALLS = %i[CALL OPCALL FCALL VCALL QCALL].freeze
    LISTED = %i[req opt rest keyreq].freeze

    attr_reader :name

    def initialize(method, loader, is_private: false)
      @method = method
      @name = method.name.to_s
      @is_private = is_private
      @node = loader.file_at(path)&.definitions&.find do |node|
        node.first_lineno == line && Tree.name_of(node) == method.original_name.to_s
      end
    end

    def path = @method.source_location&.first
    def line = @method.source_location&.last
    def owner = @method.owner
    def private? = @is_private

    # It was made by attr_reader and its friends, or by Struct.
    def attribute? = RubyVM::InstructionSequence.of(@method).nil?
    def writer? = attribute? && name.end_with?("=")

    # `roll(pins:)` can't be given its argument by a plan.
    def needs_keywords? = @method.parameters.any? { |kind, _| kind == :keyreq }

    def parameters
      @method.parameters.filter_map do |kind, given|
        next unless LISTED.include?(kind)

        { name: given || name.delete_suffix("="), isOptional: kind == :opt, isRest: kind == :rest }
      end
    end

    def own_calls = Tree.own_calls(@node)

    def variables
      Tree.names(@node, %i[IVAR IASGN CVAR CVASGN GVAR GASGN])
    end

    # The constants that it names, and what it calls on them.
    def outer_names
      constants = %i[CONST COLON2 COLON3]
      Tree.names(@node, constants) + Tree.calls_on(@node, constants)
    end

    # In Ruby every method gives something back, so this asks whether it seems meant to.
    def returns_value?
      return !writer? unless @node

      returned = Tree.of_type(@node, %i[RETURN]).map { |node| node.children.first }
      [Tree.body_of(@node), *returned].any? { |node| value?(node) }
    end

    private

    def value?(node)
      return false if node.nil? || STATEMENTS.include?(node.type)
      return !COMMANDS.match?(Tree.name_of(node)) if CALLS.include?(node.type)

      ends = ends_of(node)
      ends.nil? || ends.any? { |part| value?(part) }
    end

    # The parts that may give a node its value. Nil for a node that has a value of its own.
    def ends_of(node)
      case node.type
      when :BLOCK then node.children.last(1)
      when :ITER, :BEGIN, :RETURN then node.children.first(1)
      when :IF, :UNLESS, :CASE, :CASE2, :WHEN then node.children.drop(1)
      end
    end
  end
end
