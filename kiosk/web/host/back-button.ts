// Makes the browser's Back the exhibit's. While there is somewhere to go back to, the page stands on a second entry of
// the history, and steps on to it again each time that Back has left it.

const inside = "senet";

export class BackButton {
  /** A step of this class's own is under way. */
  private stepping = false;
  private hasEntryAhead = false;
  private wanted = false;

  constructor(goBack: () => void) {
    addEventListener("popstate", () => {
      const own = this.stepping;
      this.stepping = false;
      this.hasEntryAhead = history.state !== inside;
      if (!own && this.hasEntryAhead) goBack();
      else this.follow(this.wanted);
    });
    // Whatever lay ahead has made way for the page that the visitor went to.
    addEventListener("pagehide", () => (this.hasEntryAhead = this.stepping = false));
  }

  follow(catchesBack: boolean): void {
    this.wanted = catchesBack;
    if (this.stepping || catchesBack === (history.state === inside)) return;
    // Browsers skip an entry that was added without a touch, so the old one is used again.
    this.stepping = !catchesBack || this.hasEntryAhead;
    if (this.stepping) history.go(catchesBack ? 1 : -1);
    else history.pushState(inside, "");
  }
}
