import { expect } from "chai";
import { choicesOffered, chosenIn } from "../choosing";
import { TWIN_LANGUAGES } from "./languages";
import { TWINS } from "./twins";

for (const [language, { twins, needs }] of Object.entries(TWIN_LANGUAGES)) {
  describe(`twin attempts, in ${language}`, () => {
    needs?.({ isVital: true });

    for (const [name, outcome] of Object.entries(TWINS)) {
      it(name, async () => {
        const chosen = await chosenIn(twins[name]);
        if (!("says" in outcome)) return expect(chosen, chosen.message).to.include(outcome);
        expect(chosen.message).to.include(outcome.says);
        const offered = choicesOffered(chosen.advice);
        expect(offered).not.to.be.empty;
        for (const choices of offered)
          expect((await chosenIn(twins[name], choices)).message).to.equal(undefined);
      });
    }
  });
}
