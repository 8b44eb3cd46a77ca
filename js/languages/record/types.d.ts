/**
 * The same program, changed so that it writes sightings to stderr; undefined if its language has
 * no recorder, or if it is over 100,000 characters or 200 levels of syntax deep. C comes back as C++.
 */
export function instrument<Language extends string>(program: {
  language: Language;
  source: string;
}): { language: Language | "cpp"; source: string } | undefined;
