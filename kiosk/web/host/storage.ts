// Keeps the visit in the browser's storage, apart from that of any other edition on the same server. The program
// writes and checks the text. Where storage is refused or full, the visit just lasts as long as the page.

const key = `senet:${new URL(".", location.href).pathname}`;

export function readVisit(): string {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** Gives a function that stores a visit if it has changed, so that an idle tab never undoes another's work. */
export function visitKeeper(first: string): (visit: string) => void {
  let last = first;
  return (visit) => {
    if (visit === last) return;
    last = visit;
    try {
      localStorage.setItem(key, visit);
    } catch {
      // Nothing more can be done, and the visitor can play on.
    }
  };
}
