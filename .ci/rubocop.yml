# For the Ruby driver: rubocop --config .ci/rubocop.yml src/languages/ruby
AllCops:
  TargetRubyVersion: 3.0
  NewCops: disable
  SuggestExtensions: false

# As Prettier has the rest of the source.
Layout/LineLength:
  Max: 100
Style/StringLiterals:
  EnforcedStyle: double_quotes
Style/StringLiteralsInInterpolation:
  EnforcedStyle: double_quotes

# The driver must outlive whatever the learner's code throws, and throw what that code won't rescue.
Lint/RescueException:
  Enabled: false
Lint/InheritException:
  Enabled: false

# It means the process's own streams, whatever the learner has put in $stdin and $stdout.
Style/GlobalStdStream:
  Enabled: false

Metrics/AbcSize:
  Max: 25
Metrics/CyclomaticComplexity:
  Max: 10
Metrics/PerceivedComplexity:
  Max: 10
