Feature: Reviewing many attempts
  A coach checks a whole room at once, and gets one page to project.

  Background:
    Given a copy of "examples/workshop" named "room"

  Scenario: A matrix in the terminal
    When I run `check room --seed 1`
    Then the exit code is 1
    And the output contains "1 × A spare of 0 then 10 earns two balls, like a strike"
    And the output contains "6 attempts: 1 passed, 5 with a mistake."

  Scenario: A page is written, however the attempts fare
    When I run `review room --anonymous --out room.html --seed 1`
    Then the exit code is 0
    And the output contains "Attempt F room"
    And the output contains "Wrote room.html: 6 attempts, seed 1."
