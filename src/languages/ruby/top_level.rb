# frozen_string_literal: true

module KataDriver
  # What the learner's files have put at Ruby's top level. Their classes go with their constants,
  # and their class variables with those.
  class TopLevel
    # The block tells whether a path is the learner's own.
    def initialize(&is_own)
      @is_own = is_own
      @constants = Object.constants
      @globals = global_variables
      @main = TOPLEVEL_BINDING.receiver
    end

    def clear
      own_constants.each { |name| Object.__send__(:remove_const, name) }
      own_methods.each { |name| Object.remove_method(name) }
      @main.instance_variables.each { |name| @main.remove_instance_variable(name) }
      # A global can't be removed, and only `eval` can set one by its name.
      own_globals.each { |name| TOPLEVEL_BINDING.eval("#{name} = nil") }
      Thread.list.each { |thread| thread.kill unless thread == Thread.main || thread[:is_ours] }
    end

    private

    def own_constants
      (Object.constants - @constants).select { |name| own?(Object.const_source_location(name)) }
    end

    def own_methods
      names = Object.private_instance_methods(false) + Object.instance_methods(false)
      names.select { |name| own?(Object.instance_method(name).source_location) }
    end

    # Those in capitals may be a library's, as English's $CHILD_STATUS is, and can't all be set.
    def own_globals = (global_variables - @globals).grep(/\A\$[a-z]/)

    def own?(location) = @is_own.call(location&.first)
  end
end
