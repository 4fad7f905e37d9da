/**
 * Runs in every page of every test. It follows each tap on a command's button with a second one on the same spot, 120
 * or 350 ms later, and fails the test if that reaches any control. So each command that a test gives is double-tapped.
 */
export function tapTwice() {
  let taps = 0;
  let timer: number | undefined;
  let landed = () => {};
  addEventListener(
    'click',
    ({ isTrusted, detail, target, clientX, clientY }) => {
      if (!isTrusted) return;
      clearTimeout(timer);
      landed();
      const first = (target as Element).closest('button[aria-busy]:not([data-held])');
      if (!first || detail === 0) return;
      const name = first.textContent;

      const second = new MouseEvent('click', {
        bubbles: true,
        cancelable: true,
        detail: 2,
        clientX,
        clientY,
      });
      window.secondTap = new Promise<void>((resolve) => (landed = resolve));
      timer = window.setTimeout(
        () => {
          const under = document.elementFromPoint(clientX, clientY);
          const control = under?.closest('button, a[href], label.choice, [type="range"], .hotspot');
          const reached = control && under!.dispatchEvent(second);
          landed();
          if (reached) throw new Error(`A second tap on “${name}” reached “${control.textContent}”`);
        },
        taps++ % 4 === 0 ? 350 : 120,
      );
    },
    { capture: true },
  );
}
