// A bundle of its own, so that no other command pays for the highlighter or TypeScript's parser.
import script from "inline:../report/review/browser/main.ts";
import style from "inline:../report/review/style/page.css";
import { reviewPage } from "../report/review/review-page";
import type { Review } from "../review/review";

export { anonymise } from "../review/anonymous/anonymise";
export { reviewOf } from "../review/review";

export const pageOf = (review: Review): string => reviewPage(review, { script, style });
