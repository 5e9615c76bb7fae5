// The steps that ship: those of features/spec.
import "./spec/game-steps";
