/** How every review page begins, and so how `review` knows a file that it may replace. */
export const PAGE_START = '<!doctype html>\n<!-- Written by "bowling-kata review". -->\n';
