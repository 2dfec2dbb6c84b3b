#include "tests/support/project.h"

#include <criterion/criterion.h>

typedef struct {
    const char *why, *declarations, *code, *calls;
} Case;

Test(bridge, swift_calls_objective_c)
{
    static const Case cases[] = {
        {"labels as they are", "- (void)performQueries:(id)q withCallback:(id)c;",
         "o.performQueries(1, withCallback: 2)", "-[O performQueries:withCallback:]"},
        {"split at a preposition", "- (void)splitStringByCharacter:(char)c;", "o.splitString(byCharacter: 1)",
         "-[O splitStringByCharacter:]"},
        {"a label without its type's name", "- (void)loadFromString:(NSString *)s;", "o.load(from: \"\")",
         "-[O loadFromString:]"},
        {"a name without its type's name", "- (void)addO:(O *)o; - (void)addCount:(int)n;", "o.add(o)", "-[O addO:]"},
        {"but not without other words", "- (void)addCount:(int)n;", "o.add(1)", "O.add"},
        {"the shortest selector", "- (void)runForName:(id)n; - (void)runForNameAndMore:(id)n;", "o.run(forName: 1)",
         "-[O runForName:]"},
        {"an initializer", "- (instancetype)initWithTitle:(id)t; - (void)go;", "O(title: 1).go()",
         "-[O initWithTitle:]; -[O go]"},
        {"a factory", "+ (instancetype)oWithTitle:(id)t;", "O(title: 1)", "+[O oWithTitle:]"},
        {"a shared instance", "+ (O *)sharedO; - (void)go;", "O.shared().go()", "+[O sharedO]; -[O go]"},
        {"an error becomes a throw", "- (BOOL)saveToPath:(id)p error:(NSError **)e;", "try o.save(toPath: 1)",
         "-[O saveToPath:error:]"},
        {"a block's parameters", "- (void)eachUsingBlock:(void (^)(O *))b; - (void)go;", "o.each { $0.go() }",
         "-[O eachUsingBlock:]; -[O go]"},
        {"an array's elements", "@property NSArray<O *> *all; - (void)go;", "for x in o.all { x.go() }", "-[O go]"},
        {"a written getter", "@property (getter=isOn) BOOL on; - (BOOL)isOn; - (void)setOn:(BOOL)b;", "_ = o.isOn",
         "-[O isOn]"},
        {"a written setter", "@property BOOL on; - (BOOL)on; - (void)setOn:(BOOL)b;", "o.on = true", "-[O setOn:]"},
        {"NS_SWIFT_NAME", "- (void)a:(id)a b:(id)b NS_SWIFT_NAME(put(_:into:));", "o.put(1, into: 2)", "-[O a:b:]"},
        {"an initialism", "- (void)URLForKey:(id)k; - (void)IDs; - (void)HTMLText;",
         "o.url(forKey: 1); o.ids(); o.htmlText()", "-[O URLForKey:]; -[O IDs]; -[O HTMLText]"},
        {"one in a property", "@property O *HTMLOwner; - (void)go;", "o.htmlOwner.go()", "-[O go]"},
        {"a factory without a preposition", "+ (instancetype)oNamed:(id)n;", "O(named: 1)", "+[O oNamed:]"},
        {"a handler's value is awaited", "- (void)loadWithCompletion:(void (^)(O *, NSError *))c; - (void)go;",
         "try await o.load().go()", "-[O loadWithCompletion:]; -[O go]"},
        {"a subscript", "- (O *)objectForKeyedSubscript:(id)k; - (void)go;", "o[1].go()",
         "-[O objectForKeyedSubscript:]; -[O go]"},
        {"NS_REFINED_FOR_SWIFT", "- (void)size:(int)k NS_REFINED_FOR_SWIFT;", "o.__size(1)", "-[O size:]"},
        {"which frees the plain name", "- (void)size:(int)k NS_REFINED_FOR_SWIFT;", "o.size(1)", "O.size"},
        {"a class that is a structure in Swift", "@property NSSet<O *> *all; - (void)go;", "for x in o.all { x.go() }",
         "-[O go]"},
        {"a structure of both", "@property NSRange span;", "o.span.contains(1)", "NSRange.contains(_:)"},
        {"#selector", "- (void)tap:(id)s;", "_ = #selector(O.tap(_:))", "-[O tap:]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *header = g_strdup_printf("@interface O\n%s\n@end\n", cases[i].declarations);
        g_autofree char *swift = g_strdup_printf("var o: O\nfunc t() { %s }\n", cases[i].code);
        g_autoptr(Project) project = PROJECT({"O.h", header, ROLE_INPUT}, {"T.swift", swift, ROLE_INPUT});
        const char *calls = project_callees(project, "t()");
        cr_expect_str_eq(calls, cases[i].calls, "%s: gave `%s`", cases[i].why, calls);
    }
}

Test(bridge, objective_c_calls_swift)
{
    static const Case cases[] = {
        {"no label", "@objc func run(_ x: Int, to y: Int) {}", "[s run:1 to:2];", "S.run(_:to:)"},
        {"a label gains With", "@objc func run(name: Int) {}", "[s runWithName:1];", "S.run(name:)"},
        {"but not a preposition", "@objc func run(for x: Int) {}", "[s runFor:1];", "S.run(for:)"},
        {"a given selector", "@objc(go:now:) func run(a: Int, b: Int) {}", "[s go:1 now:2];", "S.run(a:b:)"},
        {"throws", "@objc func run() throws {}", "[s runAndReturnError:0];", "S.run()"},
        {"throws, with a block", "@objc func run(_ x: Int, done: () -> Void) throws {}", "[s run:1 error:0 done:0];",
         "S.run(_:done:)"},
        {"an initializer", "@objc init(name: Int) {}", "[s initWithName:1];", "S.init(name:)"},
        {"a computed property", "@objc var next: S? { nil }\n@objc func run() {}", "[s.next run];", "S.next; S.run()"},
        {"@selector", "@IBAction func tap(_ x: Any) {}", "[s send:@selector(tap:)];", "-[S send:]; S.tap(_:)"},
        {"what is not exposed", "func run() {}", "[s run];", "-[S run]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *swift = g_strdup_printf("class S {\n%s\n}\n", cases[i].declarations);
        g_autofree char *objc = g_strdup_printf("void t(S *s) { %s }\n", cases[i].code);
        g_autoptr(Project) project = PROJECT({"S.swift", swift, ROLE_INPUT}, {"T.m", objc, ROLE_INPUT});
        const char *calls = project_callees(project, "t");
        cr_expect_str_eq(calls, cases[i].calls, "%s: gave `%s`", cases[i].why, calls);
    }
}

Test(bridge, renamed_classes_and_their_extensions_join)
{
    g_autoptr(Project) project =
        PROJECT({"O.h", "NS_SWIFT_NAME(Thing) @interface XThing\n- (void)draw;\n@end\n", ROLE_INPUT},
                {"S.swift",
                 "extension Thing { @objc func more() { draw() } }\n@objc(XSub) @objcMembers class Sub: Thing { "
                 "override func draw() {}\nfunc own() {} }",
                 ROLE_INPUT},
                {"T.m",
                 "@interface XSub (Extra)\n@end\n@implementation XSub (Extra)\n- (void)extra { [self more]; [self "
                 "own]; }\n@end\n",
                 ROLE_INPUT});

    cr_expect_str_eq(project_supertypes(project), "Sub extends XThing");
    cr_expect_str_eq(project_overrides(project), "Sub.draw() -> -[XThing draw]");
    cr_expect_str_eq(project_calls(project),
                     "XThing.more() -> -[XThing draw]; -[Sub extra] -> XThing.more(); -[Sub extra] -> Sub.own()");
}

Test(bridge, foundations_two_names_are_one_class)
{
    g_autoptr(Project) project =
        PROJECT({"O.h", "@interface NSFileManager (Mine)\n- (void)tidy;\n@end\n", ROLE_INPUT},
                {"S.swift",
                 "import Foundation\nextension UserDefaults { @objc static func font() {} }\n"
                 "extension Process { @objc func go() {} }\nfunc s() { FileManager.default.tidy() }",
                 ROLE_INPUT},
                {"T.m", "void t(NSTask *task) { [NSUserDefaults font]; [task go]; }\n", ROLE_INPUT});

    cr_expect_str_eq(project_callees(project, "t"), "NSUserDefaults.font(); NSTask.go()");
    cr_expect_str_eq(project_callees(project, "s()"), "-[NSFileManager tidy]");
}

Test(bridge, headers_alone_leave_swifts_names)
{
    g_autoptr(Project) project =
        PROJECT({"O.h", "@interface NSOperation (Mine)\n- (void)tidy;\n@end\n", ROLE_INPUT},
                {"S.swift", "import Foundation\nclass S: Operation { func s() { tidy() } }", ROLE_INPUT});

    cr_expect_str_eq(project_supertypes(project), "S extends Operation");
    cr_expect_str_eq(project_callees(project, "S.s()"), "-[Operation tidy]");
}

Test(bridge, an_imported_method_hides_what_it_overrides)
{
    g_autoptr(Project) project =
        PROJECT({"O.m",
                 "@interface O : NSObject\n- (void)stopAfter:(int)n;\n@end\n"
                 "@implementation O\n- (id)init { return self; }\n- (void)stopAfter:(int)n {}\n@end\n",
                 ROLE_INPUT},
                {"S.swift",
                 "import Foundation\n@objc protocol P { func stop(after: Int) }\nextension O: P {}\n"
                 "func s() { O().stop(after: 1) }",
                 ROLE_INPUT});

    cr_expect_str_eq(project_callees(project, "s()"), "-[O init]; -[O stopAfter:]");
}

Test(bridge, swift_sees_its_own_declaration_of_a_c_struct)
{
    g_autoptr(Project) project =
        PROJECT({"A.swift", "func t() { _ = NSRange(location: 0, length: 1) }"}, {"B.m", "void b(NSRange range) {}"});

    cr_expect_str_eq(project_callees(project, "t()"), "NSRange.init(location:length:)");
}
