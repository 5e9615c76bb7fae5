# frozen_string_literal: true

module KataDriver
  # Nobody is there to type. It is no StandardError, or a loop that asks again would never end.
  class Unattended < Exception; end

  # What the learner's code gets in the place of some of Kernel's methods.
  module Hooks
    READERS = %i[gets readline readlines].freeze
    STREAM_READERS = [*READERS, :read, :getc, :getch, :readchar, :each_line, :each].freeze
    # Often left behind in a scorer that does not use them.
    NOT_NEEDED = %r{\A(pry|byebug|debug|irb|bundler/setup|rubygems)([-/].*)?\z}
    WANTS_A_PERSON = %r{\A(rspec|minitest|test/unit|tk|gosu|ruby2d|curses|sinatra)(/.*)?\z}
    NO_KEYBOARD = proc { |*| Kernel.raise Unattended, "it asked for input, with nobody to answer" }

    class << self
      attr_reader :loader

      def install(loader)
        @loader = loader
        Object.include(self)
        Module.prepend(MissingConstants)
        unplug_keyboard
        Kernel.define_singleton_method(:sleep, instance_method(:sleep))
        # RSpec loads these, so code that passes its own tests may never ask for them.
        Object.autoload(:Set, "set") unless Object.const_defined?(:Set)
        Object.autoload(:StringIO, "stringio") unless Object.const_defined?(:StringIO)
      end

      # Ruby is started without RubyGems, which takes longer to load than the rest of it.
      def with_gems
        yield
      rescue LoadError
        Kernel.raise if defined?(::Gem)

        Kernel.require "rubygems"
        retry
      end

      private

      def unplug_keyboard
        READERS.each { |name| Kernel.define_singleton_method(name, &NO_KEYBOARD) }
        [STDIN, ARGF].product(STREAM_READERS) do |stream, name|
          stream.define_singleton_method(name, &NO_KEYBOARD)
        end
        %i[pry irb].each { |name| Binding.define_method(name, &NO_KEYBOARD) }
      end
    end

    # A spec may require frame.rb and then game.rb, which never requires frame.rb itself.
    module MissingConstants
      def const_missing(name)
        is_own = Hooks.loader.own?(caller_locations(1, 1).first&.path)
        is_own && Hooks.loader.require_definition_of(name) ? const_get(name) : super
      end
    end

    private

    [*READERS, :byebug, :debugger].each { |name| define_method(name, &NO_KEYBOARD) }

    # These only add their own frame to the backtrace, which tells a refusal from an accident.
    def raise(*, **) = super # rubocop:disable Lint/UselessMethodDefinition
    alias fail raise

    # A pause for suspense changes no score, and would be sat through for every ball.
    def sleep(*seconds)
      return Thread.pass || 0 if Thread.current == Thread.main

      lock = Mutex.new
      lock.synchronize { lock.sleep(*seconds) }
    end

    def require(feature)
      from = caller_locations(1, 1).first&.path
      if Hooks.loader.own?(from)
        path = Hooks.loader.resolve(feature.to_s, from)
        return Hooks.loader.require_file(path) if path
        return false if NOT_NEEDED.match?(feature.to_s)

        Kernel.raise Unattended, "it needs #{feature}" if WANTS_A_PERSON.match?(feature.to_s)
      end
      Hooks.with_gems { super(feature) }
    end

    def require_relative(feature)
      from = caller_locations(1, 1).first
      path = File.expand_path(feature, File.dirname(from.absolute_path || from.path))
      own = Hooks.loader.own?(from.path) && Hooks.loader.resolve(path, from.path)
      own ? Hooks.loader.require_file(own) : Kernel.require(path)
    end

    def load(file, *)
      from = caller_locations(1, 1).first&.path
      own = Hooks.loader.own?(from) && Hooks.loader.resolve(file.to_s, from)
      own ? Hooks.loader.run(own) : super
    end
  end
end
