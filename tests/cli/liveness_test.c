/* Each way of being used, as `unused` and `why` see it. */
#include "tests/support/json.h"
#include "tests/support/questions.h"
#include "tests/support/timeout.h"

#include <criterion/criterion.h>

TestSuite(liveness, .timeout = TEST_TIMEOUT_SECONDS);

/* `symbol` is live for the `reason`, and `unused` lists exactly the `dead`. */
typedef struct {
    const char *why, *listing, *symbol, *reason, *dead;
} Case;

static void expect_liveness(const Case *cases, size_t count)
{
    for (const Case *one = cases; one < cases + count; one++) {
        g_autoptr(Sandbox) sandbox = sandbox_of(one->listing);
        g_autoptr(json_t) answer = model_of_run(sandbox_run(sandbox, "unused -t json"));
        const char *dead = model_columns(sandbox, answer, "unused", "name", false);
        const Run why = sandbox_run(sandbox, arena_format(&sandbox->arena, "why '%s' --check", one->symbol));

        cr_expect_str_eq(dead, one->dead, "%s: unused are `%s`", one->why, dead);
        cr_expect(why.status == 0 && strstr(why.out, one->reason), "%s: %s%s", one->why, why.out, why.err);
    }
}

#define JAVA_MAIN(code) "== M.java\nclass M { public static void main(String[] args) { " code " } }\n"

Test(liveness, in_java)
{
    static const Case cases[] = {
        {"a program", JAVA_MAIN("A.f();") "class A { static void f() {} static void g() { h(); } static void h() {} }",
         "A.f", "which starts a program", "A.g(); A.h()"},
        {"a dead type stands for its members", JAVA_MAIN("") "class A { void f() {} }", "main", "starts", "A"},
        {"an override, if its type is in use",
         JAVA_MAIN("I i = new A(); i.f();") "interface I { void f(); }\nclass A implements I { public void f() {} }\n"
                                            "class B implements I { public void f() {} }",
         "A.f", "overrides I.f()", "B"},
        {"a known library's method",
         JAVA_MAIN("new A();") "class A { public int hashCode() { return 0; } void f() {} }", "A.hashCode",
         "overrides a library's method", "A.f()"},
        {"an unknown library's", JAVA_MAIN("new A();") "class A extends lib.Base { public void on() {} void f() {} }",
         "A.on", "may be a library's callback", "A.f()"},
        {"Android's, by its list",
         JAVA_MAIN("new A();") "class A extends android.app.Activity { public void onEnterAnimationComplete() {} "
                               "public void f() {} }",
         "A.onEnterAnimationComplete", "may be a library's callback", "A.f()"},
        {"an annotation that is not listed",
         JAVA_MAIN("") "class A { @OnThread void on() {} @UiThread void f() {} @Mode int g() { return 0; } }\n@IntDef "
                       "@interface Mode {}",
         "A.on", "annotated for a framework", "A.f(); A.g(); Mode"},
        {"a test", JAVA_MAIN("") "== pom.xml\n\n== src/test/java/T.java\nclass T { void t() {} private void p() {} }",
         "T.t", "belongs to the tests", "T.p()"},
        {"an annotation", JAVA_MAIN("") "class A { @Subscribe void on() {} @Deprecated void f() {} }", "A.on",
         "annotated for a framework", "A.f()"},
        {"a name in a string",
         JAVA_MAIN("Class.forName(\"A\").getMethod(\"f\");") "class A { void f() {} void g() {} }", "A.f",
         "is named by text", "A.g()"},
        {"a call in a script", JAVA_MAIN("lib.Js.run(new A(), \"f(1, 2)\");") "class A { void f() {} void g() {} }",
         "A.f", "is named by text", "A.g()"},
        {"a bean", JAVA_MAIN("lib.Json.read(A.class);") "class A { public void setX(int x) {} public void f() {} }",
         "A.setX", "is looked up by name", "A.f()"},
        {"a tag makes no bean", JAVA_MAIN("new A();") "class A { String tag = \"A\"; public void setX(int x) {} }", "A",
         "M.main", "A.setX(int)"},
        {"a keep rule", JAVA_MAIN("") "class A { void f() {} void g() {} }\n== r.pro\n-keep class A { void f(); }",
         "A.f", "is kept by -keep class A", "A.g()"},
        {"a manifest",
         "== AndroidManifest.xml\n<manifest><application><service android:name=\"p.A\"/></application></manifest>\n"
         "== A.java\npackage p; class A {} class B {}",
         "A", "AndroidManifest.xml", "B"},
        {"a service", JAVA_MAIN("") "== A.java\npackage p; class A {} class B {}\n== META-INF/services/p.I\np.A\n", "A",
         "is named by text", "B"},
        {"Groovy", JAVA_MAIN("") "class A { void f() {} void g() {} }\n== K.groovy\nnew A().f()", "A.f", "K.groovy:1",
         "A.g()"},
        {"the value of a Kotlin global", "== K.kt\nclass A(val n: Int)\nval a = A(1)\nfun dead() {}\nfun main() {}",
         "A.A", "is called by a initializer", "dead()"},
        {"an annotation in an anonymous class",
         JAVA_MAIN("lib.Bus.add(new Object() { @Subscribe void on() {} void f() {} });"), "on", "is looked up by name",
         "M.anonymous Object.f()"},
        {"a flavor",
         JAVA_MAIN("p.A.f();") "== free/A.java\npackage p; public class A { public static void f() {} }\n"
                               "== paid/A.java\npackage p; public class A { public static void f() {} void g() {} }",
         "A.f", "may be built in place of", "A.g()"},
        {"a library's API", "== A.java\npublic class A { public void f() {} void g() {} }", "A.f",
         "is public in a library", "A.g()"},
        {"an application's modules have no API",
         "== settings.gradle\n\n== app/build.gradle\n\n== core/build.gradle\n\n"
         "== app/src/main/java/M.java\nclass M { int a, b, c; public static void main(String[] args) { A.f(); } }\n"
         "== core/src/main/java/A.java\npublic class A { public static void f() {} public void g() {} }",
         "A.f", "starts a program", "A.g()"},
        {"a manifest alone makes no program",
         "== AndroidManifest.xml\n<manifest/>\n== A.java\npublic class A { public void f() {} void g() {} }", "A.f",
         "is public in a library", "A.g()"},
    };
    expect_liveness(cases, COUNT_OF(cases));
}

#define OBJC(base, methods, code)                                                                      \
    "== main.m\n@interface A : " base " @end\n@implementation A\n" methods "\n- (void)dead {}\n@end\n" \
    "int main(void) { id thing = [A new]; " code " }\n"

Test(liveness, in_objective_c)
{
    static const Case cases[] = {
        {"a message to id", OBJC("NSObject", "- (void)f {}", "[thing f];"), "A.f", "main", "-[A dead]"},
        {"a selector", OBJC("NSObject", "- (void)f:(id)x {}", "run(@selector(f:));"), "A.f:", "main", "-[A dead]"},
        {"a selector in a string", OBJC("NSObject", "- (void)f:(id)x {}", "NSSelectorFromString(@\"f:\");"),
         "A.f:", "is named by text", "-[A dead]"},
        {"a key", OBJC("NSObject", "- (void)setSize:(int)x {}", "[thing setValue:0 forKey:@\"size\"];"),
         "setSize:", "is named by text", "-[A dead]"},
        {"+load", OBJC("NSObject", "+ (void)load {}", ""), "A.load", "set up by the system", "-[A dead]"},
        {"a known override", OBJC("NSObject", "- (NSString *)description { return 0; }", ""), "A.description",
         "overrides a library's method", "-[A dead]"},
        {"an informal delegate", OBJC("NSObject", "- (void)drawerDidSlide:(NSDrawer *)drawer {}", ""),
         "drawerDidSlide:", "may be a library's callback", "-[A dead]"},
        {"a listed callback", OBJC("UIViewController", "- (BOOL)prefersPointerLocked { return 1; }", ""),
         "prefersPointerLocked", "may be a library's callback", "-[A dead]"},
        {"any method of an unknown class's subclass", OBJC("Alien", "", ""), "A.dead", "may be a library's callback",
         ""},
        {"a validator of a key",
         OBJC("NSObject", "- (BOOL)validateSize:(id *)x error:(id *)e { return 1; }\n- (void)validateAll {}", ""),
         "validateSize:error:", "is looked up by name", "-[A validateAll]; -[A dead]"},
        {"an unknown delegate", OBJC("NSObject <KitPlayerDelegate>", "- (void)player:(id)p sought:(int)t {}", ""),
         "player:sought:", "may be a library's callback", "-[A dead]"},
        {"one that follows no guidelines", OBJC("NSObject <KitCacherDelegate>", "- (void)store:(id)x {}", ""),
         "store:", "may be a library's callback", ""},
        {"the delegate of a class that is only declared",
         OBJC("NSObject <P>", "- (void)f {}",
              "Kit *kit;") "@protocol P\n- (void)f;\n@end\n@interface Kit : NSObject\n@property id<P> delegate;\n@end",
         "A.f", "overrides -[P f]", "-[A dead]"},
        {"a library's private method",
         OBJC("NSObject", "- (void)_hidden {}", "") "@interface NSObject (Private)\n- (void)_hidden;\n@end",
         "A._hidden", "overrides a library's method", "-[A dead]"},
        {"a built framework's protocol",
         OBJC("NSObject <Kit>", "- (void)f {}", "") "== Kit.framework/Headers/Kit.h\n@protocol Kit\n- (void)f;\n@end\n"
                                                    "@interface Spare : NSObject @end",
         "A.f", "overrides a library's method", ""},
        {"an action in a xib",
         OBJC("NSObject", "- (IBAction)f:(id)x {}",
              "") "== M.xib\n<document><action selector=\"f:\" target=\"-1\"/></document>",
         "A.f:", "M.xib", "-[A dead]"},
        {"a class in a plist",
         OBJC("NSObject", "", "") "@implementation B @end\n== Info.plist\n<plist><string>B</string></plist>", "B",
         "Info.plist:1", "-[A dead]"},
        {"the accessor of a header's property",
         "== A.h\n@interface A : NSObject\n@property int size;\n@end\n== A.m\n@implementation A\n- "
         "(void)setSize:(int)x {}\n- (void)dead {}\n@end\n",
         "setSize:", "is public in a library", "-[A dead]"},
        {"a header, though the library has a sample",
         "== A.h\n@interface A : NSObject\n- (void)f;\n@end\n== A.m\n@implementation A\n- (void)f {}\n- (void)dead "
         "{}\n@end\n"
         "== sample/main.m\nint main(void) { [A new]; }",
         "A.f", "is public in a library", "-[A dead]"},
    };
    expect_liveness(cases, COUNT_OF(cases));
}

#define SWIFT_MAIN(code) "== M.swift\n@main struct M { static func main() { " code " } }\nfunc dead() {}\n"

Test(liveness, in_swift)
{
    static const Case cases[] = {
        {"a program", SWIFT_MAIN("f()") "func f() {}", "f", "is called by M.main()", "dead()"},
        {"a conformance",
         SWIFT_MAIN("_ = A()") "struct A: CustomStringConvertible { var description: String { \"\" } }",
         "A.description", "overrides a library's method", "dead()"},
        {"one to an unknown protocol", SWIFT_MAIN("_ = A()") "struct A: Alien { func f() {}\nprivate func g() {} }",
         "A.f", "may be a library's callback", "dead(); A.g()"},
        {"an override of an unknown class", SWIFT_MAIN("_ = A()") "class A: Alien { override func f() {} }", "A.f",
         "may be a library's callback", "dead()"},
        {"a selector", SWIFT_MAIN("run(#selector(A.f))") "class A: NSObject { @objc func f() {} }", "A.f", "M.main()",
         "dead()"},
        {"an initial value", SWIFT_MAIN("_ = A()") "struct A { let x = f()\nstatic func f() -> Int { 1 } }", "A.f",
         "is called by A.x initializer", "dead()"},
        {"an extension of an unseen ancestor",
         SWIFT_MAIN("let x: Derived = make()\nx.f()") "extension Base { func f() {}\nfunc g() {} }", "Base.f",
         "may be called by M.main()", "dead(); Base.g()"},
        {"one of two such extensions",
         SWIFT_MAIN("let x: Derived = make()\nx.f()") "extension Base { func f() {} }\nextension Top { func f() {} }",
         "Base.f", "may be meant by a name", "dead()"},
        {"a conformance of an unknown type",
         SWIFT_MAIN("") "protocol P {}\nstruct A {}\nextension Alien: P where T == A {}", "P", "Alien", "dead()"},
        {"a preview", SWIFT_MAIN("") "struct A: PreviewProvider {}", "A", "is a preview", "dead()"},
        {"a test before a preview",
         SWIFT_MAIN("") "func f() {}\n#Preview { f() }\nclass T: XCTestCase { func testIt() { f() } }", "f",
         "belongs to the tests", "dead()"},
        {"a test before a stray string",
         SWIFT_MAIN("print(\"f\", A())") "class A { func f() {} }\nclass T: XCTestCase { func testIt() { A().f() } }",
         "A.f", "belongs to the tests", "dead()"},
        {"a listed protocol", SWIFT_MAIN("") "struct A: AppIntent { func perform() {}\nfunc g() {} }", "A.perform",
         "may be a library's callback", "dead(); A.g()"},
        {"the project's own actor",
         SWIFT_MAIN("_ = A()") "@globalActor actor Disk {}\nstruct A { @Disk func f() {}\n@Route func g() {} }", "A.g",
         "annotated for a framework", "dead(); Disk; A.f()"},
        {"an export to JavaScript",
         SWIFT_MAIN(
             "_ = A()") "@objc protocol P: JSExport { func f() }\nclass A: NSObject, P { func f() {}\nfunc g() {} }",
         "A.f", "overrides P.f()", "dead(); A.g()"},
        {"a selector that is put together",
         SWIFT_MAIN("run(A(), Selector(\"key\\(1)\"))") "class A: NSObject { @objc func key1() {}\n@objc func g() {} }",
         "A.key1", "may be meant by a name", "dead(); A.g()"},
        {"an app's own package",
         "== Package.swift\n\n== Sources/App/M.swift\nimport Kit\n@main struct M { static func main() { A.f() } }\n"
         "== Sources/Kit/A.swift\npublic enum A { public static func f() { g() }\nstatic func g() {}\npublic static "
         "func h() {} }",
         "A.f", "starts a program", "A.h()"},
        {"a package with a tool",
         "== Package.swift\n\n== Sources/Tool/M.swift\nimport Kit\n@main struct M { static func main() { A.f() } }\n"
         "== Sources/Kit/A.swift\npublic enum A { public static func f() { g() }\nstatic func g() {}\npublic static "
         "func h() {} }",
         "A.h", "is public in a library", ""},
        {"shortcuts", SWIFT_MAIN("") "struct A: AppShortcutsProvider {}", "A", "set up by the system", "dead()"},
        {"a test", SWIFT_MAIN("") "class T: XCTestCase { func testIt() {} }", "testIt", "belongs to the tests",
         "dead()"},
        {"a call from Objective-C",
         SWIFT_MAIN("start()") "class A: NSObject { @objc func save(item: Int) {} }\n"
                               "== s.m\nvoid start(void) { [[A new] saveWithItem:1]; }",
         "A.save", "start", "dead()"},
        {"a library's API", "== A.swift\npublic struct A { public func f() {}\nfunc g() {} }", "A.f",
         "is public in a library", "A.g()"},
    };
    expect_liveness(cases, COUNT_OF(cases));
}
