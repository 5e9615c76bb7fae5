# frozen_string_literal: true

require_relative "members"
require_relative "passed_over"

module KataDriver
  # The classes, modules and functions of one file. It builds and calls nothing.
  class Listing
    # A class may well have a `self.name` of its own.
    NAME = Module.instance_method(:name)

    def initialize(loader, file)
      @loader = loader
      @file = file
      @path = loader.path_of(file)
    end

    def to_h
      @loader.forget
      @loader.open(@file)
      @own = modules_in(Object)
      {
        candidates: @own.flat_map { |each| candidates_of(each) } + top_level,
        passedOver: PassedOver.new(@loader.required_files).to_a
      }
    end

    private

    # The learner's own classes and modules, at any depth. A second name for one is left out.
    def modules_in(owner)
      owner.constants(false).sort.flat_map do |name|
        next [] unless @loader.own?(owner.const_source_location(name)&.first)
        next [] if owner.autoload?(name)

        value = owner.const_get(name, false)
        full_name = owner == Object ? name.to_s : "#{NAME.bind_call(owner)}::#{name}"
        value.is_a?(Module) && NAME.bind_call(value) == full_name ? [value, *modules_in(value)] : []
      end
    end

    def names_of(owner) = NAME.bind_call(owner).split("::")

    def candidates_of(owner)
      return [] if owner <= Exception

      statics = members_of(owner.singleton_class)
      found = functions_of(statics, names_of(owner))
      if owner.is_a?(Class) && members_of(owner).routines.any?
        here?(members_of(owner), owner) ? [class_of(owner), *found] : found
      else
        statics.routines.any? && here?(statics, owner) ? [module_of(owner, statics), *found] : found
      end
    end

    def members_of(kind)
      owners = (kind.ancestors - Object.ancestors).select { |each| own_ancestor?(each) }
      Members.of(kind, owners, @loader)
    end

    # `class Frame < Struct.new(:pins)` has a base with no name, which is the learner's too.
    def own_ancestor?(owner)
      return @own.include?(owner) || NAME.bind_call(owner).nil? unless owner.singleton_class?

      owner.instance_methods(false).any? { |name| own_method?(owner, name) }
    end

    def own_method?(owner, name) = @loader.own?(owner.instance_method(name).source_location&.first)

    # A class that is opened in several files belongs to the one with most of its own methods.
    def here?(members, owner)
      sides = [owner, owner.singleton_class]
      written = members.routines.select { |routine| sides.include?(routine.owner) }
      paths = written.map(&:path).select { |path| @loader.own?(path) }
      home, = paths.tally.max_by(&:last) || Object.const_source_location(NAME.bind_call(owner))
      home == @path
    end

    def class_of(kind)
      members = members_of(kind)
      bases = (kind.ancestors.drop(1) & @own).map { |base| names_of(base).last }
      parameters = members.constructor&.parameters || struct_parameters(kind)
      whole("class", names_of(kind), members).merge(parameters: parameters, bases: bases)
    end

    def struct_parameters(kind)
      is_struct = kind < Struct || (RUBY_VERSION >= "3.2" && kind < Data)
      is_struct ? kind.members.map { |name| { name: name } } : []
    end

    def module_of(owner, members) = whole("module", names_of(owner), members)

    def whole(kind, names, members)
      {
        kind: kind, name: names.last, nameInCode: names.join("::"), address: [@file, *names],
        parameters: [], uses: members.outer_names, returnsValue: true, members: members.to_a
      }
    end

    def functions_of(members, owner)
      members.functions.select { |routine| routine.path == @path }.map do |routine|
        described = members.describe(routine)
        described.merge(
          kind: "function", address: [@file, *owner, routine.name], members: [],
          nameInCode: [owner.join("::"), routine.name].reject(&:empty?).join("."),
          uses: described[:uses] + (routine.own_calls.include?("new") ? owner.last(1) : [])
        )
      end
    end

    # The file's own `def`s, which may also be a scorer between them.
    def top_level
      routines = Members.of(Object, [Object], @loader).routines
      members = Members.new(routines.select { |routine| routine.path == @path })
      return [] if members.routines.empty?

      names = { name: File.basename(@file, ".*"), nameInCode: "self" }
      [*functions_of(members, []), whole("module", [], members).merge(names)]
    end
  end
end
