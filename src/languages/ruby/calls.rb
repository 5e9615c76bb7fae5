# frozen_string_literal: true

module KataDriver
  # Makes the calls of a plan on the learner's code. `held` has what one game keeps between steps.
  class Caller
    def initialize(loader)
      @loader = loader
    end

    # A lambda that takes the steps, and gives the value of the last.
    def compile(plan)
      steps = plan.map { |parts| keeping(*parts) }
      return steps.first if steps.size == 1

      ->(held) { steps.reduce(nil) { |_, step| step.call(held) } }
    end

    private

    def keeping(does, target, name, args, slot = nil)
      step = step_for(does, target, name&.to_sym, args)
      slot ? ->(held) { held[slot] = step.call(held) } : step
    end

    def step_for(does, target, name, args)
      case does
      when "call" then calling(target, name, args)
      when "read" then ->(held) { read(held, target, name) }
      when "last" then ->(held) { held[target].last if held[target].is_a?(Array) }
      when "hold" then ->(held) { adopt(args.first, held) }
      when "load" then ->(_) { @loader.forget }
      else making(does, target, args)
      end
    end

    def making(does, address, args)
      case does
      when "open" then ->(_) { value_at(address) }
      when "new" then ->(held) { value_at(address).new(*adopt(args, held)) }
      else ->(held) { value_at(address[..-2]).__send__(address.last, *adopt(args, held)) }
      end
    end

    def calling(slot, name, args)
      # Nearly every request is one ball, which needs no copying.
      return ->(held) { held[slot].__send__(name, *args) } if args.all?(Numeric)

      ->(held) { held[slot].__send__(name, *adopt(args, held)) }
    end

    # An address is a file, and then the constants that lead from the top level.
    def value_at(address)
      @loader.open(address.first)
      return TOPLEVEL_BINDING.receiver if address.size == 1

      address.drop(1).reduce(Object) { |owner, name| owner.const_get(name, false) }
    end

    def read(held, slot, name)
      owner = held[slot]
      return owner.fetch(name) { owner[name.to_s] } if owner.instance_of?(Hash)

      # A top-level `def score` is a private method of every object, and no member of a result.
      slot == "game" ? owner.__send__(name) : owner.public_send(name)
    end

    # A fresh copy of an argument, since the scorer may change what it is given.
    def adopt(data, held)
      case data
      when Array then data.map { |item| adopt(item, held) }
      when Hash then adopt_record(data, held)
      else data.dup
      end
    end

    def adopt_record(data, held)
      return held[data["$held"]] if data.key?("$held")
      return Float::NAN if data.key?("$nan")
      return adopt(data["$tuple"], held) if data.key?("$tuple")
      return value_at(data["$new"]).new(*adopt(data["args"], held)) if data.key?("$new")

      data.to_h { |key, value| [key.to_sym, adopt(value, held)] }
    end
  end
end
