# frozen_string_literal: true

require_relative "routine"

module KataDriver
  # The methods and variables of one kind of object, as the harness is told of them.
  class Members
    HOOKS = /\A(initialize.*|method_missing|respond_to_missing\?|included|extended|inherited)\z/

    attr_reader :routines

    # Of the methods of `kind`, those that `owners` define.
    def self.of(kind, owners, loader)
      names = owners.flat_map do |owner|
        owner.instance_methods(false) + owner.private_instance_methods(false)
      end
      routines = names.uniq.filter_map do |name|
        next unless kind.method_defined?(name) || kind.private_method_defined?(name)

        is_private = !kind.public_method_defined?(name) && kind != Object
        Routine.new(kind.instance_method(name), loader, is_private: is_private)
      end
      new(routines.sort_by { |routine| [routine.line || 0, routine.name] })
    end

    def initialize(routines)
      @routines = routines
      @attributes = routines.select(&:attribute?).map(&:name)
    end

    def constructor = routines.find { |routine| routine.name == "initialize" }

    def to_a = offered.map { |routine| describe(routine) } + hidden_variables

    # Its methods that take an argument, each as a function in its own right.
    def functions
      offered.reject { |routine| routine.attribute? || routine.parameters.empty? }
    end

    # What its code uses beyond its own members.
    def outer_names
      (routines.flat_map(&:outer_names) + (routines.flat_map(&:own_calls) - routines.map(&:name)))
        .uniq
    end

    def describe(routine)
      {
        name: routine.name,
        kind: routine.attribute? && !routine.writer? ? "field" : "method",
        parameters: routine.parameters,
        uses: (routine.own_calls + routine.outer_names + variables_of(routine)).uniq,
        returnsValue: routine.returns_value?,
        isPrivate: routine.private?
      }
    end

    private

    # `attr_accessor :rolls` would go round `roll`, so a writer counts only where nothing else
    # takes an argument.
    def offered
      writers, others = routines.partition(&:writer?)
      takes_arguments = others.any? { |routine| !routine.private? && routine.parameters.any? }
      (takes_arguments ? others : others + writers)
        .reject { |routine| HOOKS.match?(routine.name) || routine.needs_keywords? }
    end

    # With `attr_reader :total`, @total and total are one member.
    def variables_of(routine)
      routine.variables.map { |name| @attributes.include?(name[1..]) ? name[1..] : name }
    end

    # They show which method brings a stored total up to date. The @ keeps them from being read.
    def hidden_variables
      names = routines.flat_map { |routine| variables_of(routine) }.uniq - @attributes
      names.map do |name|
        { name: name, kind: "field", parameters: [], uses: [], returnsValue: true, isPrivate: true }
      end
    end
  end
end
