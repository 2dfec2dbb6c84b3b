// The project that the tests explore.

export const MARKUP = `<img src=x onerror="document.title='hacked'">`;
export const HOSTILE_FILE = `${MARKUP} &amp; #%+.java`;
export const HOSTILE_LINE = `// </script><script>document.title = "hacked"</script> <!-- ${MARKUP} \u0001`;

const READER_COUNT = 40;
const readers = Array.from({ length: READER_COUNT }, (_, i) => `  void read${i}() { Log.write(); }`);

export const FILES: Record<string, string | Buffer> = {
  "shop/app/Main.java": `package shop.app;
import shop.cart.Cart;

public class Main {
  public static void main(String[] arguments) {
    new Cart().checkout();
  }
}
`,
  "shop/cart/Cart.java": `package shop.cart;
import shop.store.Store;

public class Cart {
  Store store;

  public void checkout() {
    validate();
    store.save("cart".trim());
    validate();
  }
  public void clear() { forget(); }
  private void validate() {}
  private void forget() {}
}
`,
  "shop/store/Store.java": "package shop.store;\npublic interface Store { void save(String text); }\n",
  "shop/store/FileStore.java": `package shop.store;
public class FileStore implements Store {
  public void save(String text) { flush(); }
  void flush() { Log.write(); }
}
`,
  "shop/store/Log.java": `package shop.store;\nclass Log {\n  static void write() {}\n${readers.join("\n")}\n}\n`,
  "shop/store/Latin.java": Buffer.from(
    "package shop.store;\r\nclass Latin {\r\n  void pay() { /* caf\xe9 cr\xe8me */ tip(); }\r\n  void tip() {}\r\n}",
    "latin1",
  ),
  "src/test/java/shop/cart/CartTest.java":
    "package shop.cart;\nclass CartTest { void testCheckout() { new Cart().checkout(); } }\n",
  "proguard-rules.pro": "-keep class shop.app.Main { public static void main(java.lang.String[]); }\n",
  "mac/Till.h": "@interface Till : NSObject\n- (IBAction)ring:(id)sender;\n+ (void)reset;\n- (void)jingle;\n@end\n",
  "mac/Till.m": `#import "Till.h"
@implementation Till
- (IBAction)ring:(id)sender { [sender jingle]; [Till reset]; }
+ (void)reset {}
- (void)jingle {}
@end
`,
  "mac/Clerk.swift": "class Clerk {\n  func close() { Till.reset() }\n}\n",
  "mac/Till.xib": `<?xml version="1.0" encoding="UTF-8"?>
<document type="com.apple.InterfaceBuilder3.Cocoa.XIB">
  <objects>
    <customObject id="-2" customClass="Till"/>
    <button id="1"><connections><action selector="ring:" target="-2" id="2"/></connections></button>
  </objects>
</document>
`,
  [`${MARKUP}/${HOSTILE_FILE}`]: `${HOSTILE_LINE}\nclass Hostile { void __proto__() { constructor(); } void constructor() {} }\n`,
};
