/* A name that a project's symbol merely shares with a library's, or with another module's, is not that symbol. */
#include "tests/support/project.h"

#include <criterion/criterion.h>

typedef struct {
    const char *why, *objc, *swift, *caller, *callees;
} MixedCase;

static void expect_mixed(const MixedCase *cases, size_t count)
{
    for (const MixedCase *row = cases; row < cases + count; row++) {
        g_autofree char *objc = g_strconcat("#import <AppKit/AppKit.h>\n", row->objc, NULL);
        g_autofree char *swift = g_strconcat("import AppKit\n", row->swift, NULL);
        g_autoptr(Project) project = PROJECT({"A.m", objc}, {"B.swift", swift});
        const char *callees = project_callees(project, row->caller);
        cr_expect_str_eq(callees, row->callees, "%s: %s", row->why, callees);
    }
}

Test(exact, joins_what_objective_c_declares_again)
{
    static const MixedCase cases[] = {
        {"a method in a category", "@interface S (X)\n- (void)go;\n@end\nvoid f(S *s) { [s go]; }",
         "class S: NSObject { @objc func go() {} }", "f", "S.go()"},
        {"a property", "@interface S (X)\n@property int n;\n@end\nint f(S *s) { return s.n; }",
         "class S: NSObject { @objc var n: Int { 1 } }", "f", "S.n"},
        {"a whole class", "@interface XS : NSObject\n- (void)go;\n@end\nvoid f(XS *s) { [s go]; }",
         "@objc(XS) class S: NSObject { @objc func go() {} }", "f", "S.go()"},
        {"an implementing extension", "@interface O : NSObject\n- (void)go;\n@end\nvoid f(O *o) { [o go]; }",
         "@objc @implementation extension O { func go() {} }", "f", "O.go()"},
        {"but not a class method", "@interface S (X)\n+ (void)go;\n@end\nvoid f(void) { [S go]; }",
         "class S: NSObject { @objc func go() {} }", "f", "+[S go]"},
        {"a renamed protocol", "void f(id<XP> p) { [p go]; }", "@objc(XP) protocol P { func go() }", "f", "P.go()"},
    };
    expect_mixed(cases, COUNT_OF(cases));
}

Test(exact, knows_the_type_of_a_librarys_anchor)
{
    static const MixedCase cases[] = {
        {"a constraint", "void f(NSView *v) { [v.widthAnchor constraintEqualToConstant:1]; }",
         "protocol Anchored { var widthAnchor: NSLayoutDimension { get } }\nextension NSView: Anchored {}", "f",
         "-[NSLayoutDimension constraintEqualToConstant:]"},
    };
    expect_mixed(cases, COUNT_OF(cases));
}

Test(exact, guesses_between_overloads_that_only_an_unknown_library_could_tell_apart)
{
    static const MixedCase cases[] = {
        {"neither is its type", "", "func g(_ a: Song) {}\nfunc g(_ a: Album) {}\nfunc f(x: Single) { g(x) }", "f(x:)",
         "g(_:)?"},
        {"its type is unknown, and other things have its name", "",
         "enum K { case x }\nenum L { case x }\nfunc g(_ a: Song) {}\nfunc g(_ a: Album) {}\nfunc f(y: Single) { let x "
         "= y.first; g(x) }",
         "f(y:)", "g(_:)?"},
        {"one is", "", "func g(_ a: Song) {}\nfunc g(_ a: Album) {}\nfunc f(x: Album) { g(x) }", "f(x:)", "g(_:)"},
    };
    expect_mixed(cases, COUNT_OF(cases));
}

Test(exact, guesses_what_an_undeclared_type_may_inherit)
{
    static const MixedCase cases[] = {
        {"a class's extension", "", "extension NSView { func pin() {} }\nfunc f(v: Chart) { v.pin() }", "f(v:)",
         "NSView.pin()?"},
        {"a protocol's", "", "extension Sequence { var runnerUp: Int { 2 } }\nfunc f(v: Deque) { _ = v.runnerUp }",
         "f(v:)", "Sequence.runnerUp?"},
        {"another undeclared type's", "", "extension Plot { func pin() {} }\nfunc f(v: Chart) { v.pin() }", "f(v:)",
         "Plot.pin()?"},
        {"in a subclass", "", "extension NSView { func pin() {} }\nclass C: Chart { func f() { pin() } }", "C.f()",
         "NSView.pin()?"},
        {"not a structure's", "", "extension Int { func pin() {} }\nfunc f(v: Chart) { v.pin() }", "f(v:)",
         "Chart.pin"},
        {"nor the project's own", "", "class C { func pin() {} }\nfunc f(v: Chart) { v.pin() }", "f(v:)", "Chart.pin"},
        {"its own extension is certain", "",
         "extension Box where T == Int { func pin() {} }\nfunc f(v: Box<Int>) { v.pin() }", "f(v:)", "Box.pin()"},
    };
    expect_mixed(cases, COUNT_OF(cases));
}

Test(exact, gives_an_alias_its_meaning_for_the_projects_toolkit)
{
    const char *const both = "#if os(macOS)\ntypealias Color = NSColor\n#else\ntypealias Color = UIColor\n#endif\n"
                             "extension Color { func g() {} }\nfunc f(c: Color) { c.g() }";
    g_autoptr(Project) phone = PROJECT({"A.swift", both}, {"B.swift", "import UIKit"});
    g_autoptr(Project) mac = PROJECT({"A.swift", both}, {"B.swift", "import Cocoa"});

    cr_expect_str_eq(project_callees(phone, "f(c:)"), "UIColor.g()");
    cr_expect_str_eq(project_callees(mac, "f(c:)"), "NSColor.g()");
}

Test(exact, leaves_the_library_its_own)
{
    static const MixedCase cases[] = {
        {"a factory is named after its class", "@interface Tag : NSObject\n+ (instancetype)labelWithSize:(int)s;\n@end",
         "func f() { Tag(size: 1) }", "f()", "Tag.init"},
        {"a name loses only its own class", "@interface Tag : NSObject\n- (NSColor *)textColor;\n@end",
         "func f(t: Tag) { t.text() }", "f(t:)", "NSObject.text"},
        {"only `With` is dropped", "@interface Tag : NSObject\n+ (instancetype)tagOfSize:(int)s;\n@end",
         "func f() { Tag(size: 1); Tag(ofSize: 1) }", "f()", "Tag.init; +[Tag tagOfSize:]"},
        {"a category's block is needed",
         "@interface Knob (X)\n+ (instancetype)knobWithSize:(int)s draw:(void (^)(void))b;\n@end",
         "func f() { Knob(size: 1) }", "f()", "Knob.init"},
        {"a retroactive requirement", "void f(NSView *v) { [v wobble]; }",
         "@objc protocol P { func wobble() }; extension NSView: P {}", "f", "-[NSView wobble]"},
        {"an inherited witness", "",
         "protocol P { var wobble: Int { get } }; class V: NSView, P {}; func f(v: V) { _ = v.wobble }", "f(v:)", ""},
        {"but the project's witness is called", "@protocol P\n- (void)go:(int)n;\n@end",
         "class V: NSView, P { func go(_ n: Int) {} }; func f(v: V) { v.go(1) }", "f(v:)", "V.go(_:)"},
    };
    expect_mixed(cases, COUNT_OF(cases));
}

Test(exact, sees_only_imported_modules)
{
    static const struct {
        const char *why, *low, *middle, *user, *callees;
    } cases[] = {
        {"an imported function", "public func g() {}", "import Low", "import Low\nfunc f() { g() }", "g()"},
        {"not an import's import", "public struct T { public init() {} }", "import Low",
         "import Middle\nfunc f() { T() }", "T.init"},
        {"unless that is exported", "public struct T { public init() {} }", "@_exported import Low",
         "import Middle\nfunc f() { T() }", "T.init()"},
        {"members come along", "extension Int { public func g() {} }", "import Low",
         "import Middle\nfunc f() { 1.g() }", "Int.g()"},
        {"but no internal ones", "extension Int { func g() {} }", "import Low", "import Low\nfunc f() { 1.g() }",
         "Int.g"},
        {"nor any without an import", "extension Int { public func g() {} }", "import Low", "func f() { 1.g() }",
         "Int.g"},
        {"a folder that nobody imports is no module", "func g() {}", "", "func f() { g() }", "g()"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Project) project =
            PROJECT({"Sources/Low/A.swift", cases[i].low}, {"Sources/Middle/B.swift", cases[i].middle},
                    {"Sources/User/C.swift", cases[i].user}, {"Sources/App/D.swift", "import User"});
        const char *callees = project_callees(project, "f()");
        cr_expect_str_eq(callees, cases[i].callees, "%s: %s", cases[i].why, callees);
    }
}
