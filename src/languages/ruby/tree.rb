# frozen_string_literal: true

module KataDriver
  # Questions about Ruby's own syntax tree.
  module Tree
    Node = RubyVM::AbstractSyntaxTree::Node
    DEFINITIONS = %i[DEFN DEFS].freeze
    NAMESPACES = %i[CLASS MODULE SCLASS].freeze
    READS = %i[IVAR CVAR GVAR CONST].freeze
    WRITES = %i[IASGN CVASGN GASGN CDECL].freeze

    module_function

    def parse(text) = RubyVM::AbstractSyntaxTree.parse(text)

    # A node, and all that lies within it.
    def walk(node) = node.is_a?(Node) ? [node, *node.children.flat_map { |child| walk(child) }] : []

    def of_type(node, types) = walk(node).select { |each| types.include?(each.type) }

    # What a node names: the variable, the constant, or the method that it calls or defines.
    def name_of(node) = node.children.find { |child| child.is_a?(Symbol) }.to_s

    def names(node, types) = of_type(node, types).map { |each| name_of(each) }

    def body_of(node) = node.children.last.children.last

    # The statements of a file or a class, and of the classes within it.
    def statements(node)
      return [] unless node
      return node.children.flat_map { |child| statements(child) } if node.type == :BLOCK

      NAMESPACES.include?(node.type) ? [node, *statements(body_of(node))] : [node]
    end

    # The methods that are called with no receiver, or on `self`.
    def own_calls(node)
      on_self = calls_on(node, %i[SELF])
      names(node, %i[VCALL FCALL]) + on_self.map { |name| name.delete_suffix("=") }
    end

    def calls_on(node, receivers)
      calls = of_type(node, %i[CALL QCALL ATTRASGN])
      calls.select { |call| receivers.include?(call.children.first.type) }.map { name_of(_1) }
    end
  end
end
