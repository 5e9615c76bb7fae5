# frozen_string_literal: true

module KataDriver
  # Says where a call is stuck, so that the harness knows the line if it has to stop us.
  class Watchdog
    LOOK_EVERY_SECONDS = 0.1

    # `progress` gives a number that changes with each request.
    def initialize(loader, progress:)
      @loader = loader
      @progress = progress
    end

    def start
      thread = Thread.new do
        loop do
          sleep(LOOK_EVERY_SECONDS)
          place = look
          yield "busy#{place}" unless place.empty?
        end
      end
      thread[:is_ours] = true
    end

    private

    # What a loop calls comes and goes. The loop's own frame stays.
    def look
      stack = Thread.main.backtrace_locations.reverse
      is_stuck = @request == @progress.call
      @request = @progress.call
      @lasting = is_stuck ? shared_by(stack, @lasting) : stack
      is_stuck ? @loader.place_among(@lasting.reverse) : ""
    end

    def shared_by(stack, before)
      stack.zip(before).take_while { |now, earlier| now.label == earlier&.label }.map(&:first)
    end
  end
end
