#include "tests/support/parsing.h"

#include <criterion/criterion.h>

static void expect_declarations(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_SWIFT, "", "", NODE_FILE, cases, count);
}

Test(swift_declaration, reads_types)
{
    static const TreeCase cases[] = {
        {"imports", "@testable import A\npublic import struct B.C", "(import/16 A) (import B)"},
        {"a class", "public final class A<T: B>: C, D where T.E == F {}",
         "(type A [public final] (generic T :B) (supertype/2 :C) (supertype/1 :D) (requirement/1 (named/1 E :T) :F))"},
        {"a structure", "struct A: ~Copyable, @unchecked Sendable {}", "(type/2 A (supertype/1 :Sendable))"},
        {"an enumeration", "indirect enum A { case b(C, d: D = e), f\ncase g = 1 }",
         "(type/3 A (case b (parameter :C) (parameter/2 d (label d) :D e)) (case f) (case g (literal)))"},
        {"an actor", "distributed actor A {}", "(type/6 A)"},
        {"a protocol", "protocol A<B>: AnyObject { associatedtype B: C = D\nvar e: E { get async throws }\nfunc f() }",
         "(type/1 A (generic B) (supertype :AnyObject) (alias/1 B (supertype/2 :C) :D) (variable e :E (accessor get)) "
         "(method f))"},
        {"an extension", "extension A.B: @retroactive C where T: D {}",
         "(extension (named/1 B :A) (supertype/1 :C) (requirement :T :D))"},
        {"an extension of a collection", "extension [A] {}", "(extension (array-of :A))"},
        {"an isolated conformance", "nonisolated struct A: @MainActor B, nonisolated C {}",
         "(type/2 A (supertype/1 :B) (supertype/1 :C))"},
        {"an alias", "typealias A<T> = B<T>", "(alias A (generic T) (named B :T))"},
        {"packs and values as generics", "struct A<each T, let n: Int,> {}", "(type/2 A (generic T) (generic n :Int))"},
        {"operators leave nothing", "infix operator <>: A\nprecedencegroup A { higherThan: B }", ""},
        {"a macro", "@freestanding(expression) macro a<T>(_ b: T) -> T = #externalMacro(module: \"M\", type: \"T\")",
         ""},
    };
    expect_declarations(cases, COUNT_OF(cases));
}

Test(swift_declaration, reads_functions)
{
    static const TreeCase cases[] = {
        {"labels", "func a(b: B, c d: D, _ e: E, in f: F) {}",
         "(method a (parameter b (label b) :B) (parameter d (label c) :D) (parameter e :E) (parameter f (label in) :F) "
         "(block))"},
        {"defaults, variadics and specifiers", "func a(b: B = c, d: D..., e: inout E, f: @autoclosure () -> F) {}",
         "(method a (parameter/2 b (label b) :B c) (parameter/1 d (label d) :D) (parameter/4 e (label e) :E) "
         "(parameter/8 f (label f) (function :F)) (block))"},
        {"ownership and isolation", "func a(b: borrowing B, c: isolated C, d: sending D) -> sending E {}",
         "(method a (parameter b (label b) :B) (parameter c (label c) :C) (parameter d (label d) :D) :E (block))"},
        {"effects", "func a<T>() async throws(E) -> T where T: B {}",
         "(method a (generic T) [async throws] :T (requirement :T :B) (block))"},
        {"operators", "func ==<T>(a: T, b: T) {}\nprefix func √(a: A) {}",
         "(method/4 == (generic T) (parameter a :T) (parameter b :T) (block)) (method/4 √ [prefix] (parameter a :A) "
         "(block))"},
        {"initializers", "class A { required init?(b: B) {}\nconvenience init!() {}\nisolated deinit {} }",
         "(type A (method/1 init [required] [failable] (parameter b (label b) :B) (block)) (method/1 init "
         "[convenience] [failable] (block)) (method/2 deinit (block)))"},
        {"class members", "class A { class func b() {}\nclass override var c: C { d } }",
         "(type A (method b [static] (block)) (variable c [static override] :C (accessor get (block d))))"},
        {"a subscript", "struct A { static subscript(b: B, c d: D) -> E { get { f } set(g) {} } }",
         "(type/2 A (method/3 subscript [static] (parameter b :B) (parameter d (label c) :D) :E (accessor get (block "
         "f)) (accessor set (parameter g) (block))))"},
        {"concurrency modifiers", "nonisolated(nonsending) func a() async {}\n@concurrent func b() async {}",
         "(method a [async] (block)) (method b (attribute concurrent :concurrent) [async] (block))"},
        {"a raw name", "@Test(\"a\") func `b c`() {}", "(method b c (attribute Test :Test (literal/5 a)) (block))"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}

Test(swift_declaration, reads_properties)
{
    static const TreeCase cases[] = {
        {"several in one", "private(set) static var a = b, c: C", "(variable a [static] b) (variable c [static] :C)"},
        {"a type shared by several", "var a, b: B", "(variable a :B) (variable b :B)"},
        {"observers", "var a = b { willSet(c) {} didSet {} }",
         "(variable a b (accessor willSet (parameter c) (block)) (accessor didSet (block)))"},
        {"a closure is no observer", "var a = b { c }", "(variable a (call b (trailing (lambda c))))"},
        {"rarer accessors", "var a: A { mutating get { b } _modify { yield &b } }",
         "(variable a :A (accessor get (block b)) (accessor _modify (block (unary & b))))"},
        {"borrowing accessors", "var a: A { borrow { b } mutate { &b } }",
         "(variable a :A (accessor borrow (block b)) (accessor mutate (block (unary & b))))"},
        {"an initial value and an init accessor", "var a: A = b() { init(c) {} get { d } }",
         "(variable a :A (call b) (accessor init (parameter c) (block)) (accessor get (block d)))"},
        {"a wrapper", "@A.B<C>(d: e) weak var f: F?",
         "(variable f (attribute B (named/1 B :A :C) (labeled d e)) (optional :F))"},
        {"an Objective-C name", "@objc(a:b:) func c() {}", "(method c (attribute objc :objc (label a:b:)) (block))"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}

Test(swift_declaration, reads_written_types)
{
    static const TreeCase cases[] = {
        {"collections and optionals", "var a: [A: [B?]]!",
         "(variable a (optional/1 (dictionary-of :A (array-of (optional :B)))))"},
        {"a qualified name", "var a: A<B>.C<D>?", "(variable a (optional (named/1 C (named A :B) :D)))"},
        {"a name over two lines", "func a() -> B\n  .C? {}", "(method a (optional (named/1 C :B)) (block))"},
        {"functions", "var a: @Sendable (_ b: B, inout C) async throws -> (D) -> E",
         "(variable a (function/3 :B :C (function :D :E)))"},
        {"tuples", "var a: (b: B, (C), ())", "(variable a (tuple-of (labeled b :B) :C (tuple-of)))"},
        {"compositions", "var a: any A & B, c: some C", "(variable a (composed :A :B)) (variable c (some :C))"},
        {"metatypes", "var a: A.Type, b: (any B).Type", "(variable a (meta :A)) (variable b (meta :B))"},
        {"a placeholder", "var a: A<_>= b", "(variable a (named A (wildcard)) b)"},
        {"a comma after the element", "var a: [A,]", "(variable a (array-of :A))"},
        {"an inline array", "var a: [3 of A]", "(variable a (array-of :A))"},
        {"an isolated function", "var a: nonisolated(nonsending) () async -> B", "(variable a (function/1 :B))"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}

Test(swift_declaration, recovers)
{
    static const TreeCase cases[] = {
        {"a member without a name", "struct A { func () {}\nfunc b() {} }",
         "(type/2 A (method b (block))) ! 1:17: expected a name, found `(`; skipped 1 line"},
        {"a statement among members", "struct A { b()\nvar c: C }",
         "(type/2 A (variable c :C)) ! 1:12: expected a declaration, found `b`; skipped 1 line"},
        {"a bad parameter keeps the body", "func a(b B) { c() }",
         "(method a (parameter B (label b)) (block (call c))) ! 1:11: expected `:`, found `)`; skipped 1 line"},
        {"a missing type", "struct A { var b:\nfunc c() {} }",
         "(type/2 A (variable b (wildcard)) (method c (block))) ! 2:1: expected a type, found `func`; skipped 1 line"},
        {"a type without a name", "class { }\nfunc a() {}",
         "(method a (block)) ! 1:7: expected a name, found `{`; skipped 1 line"},
        {"a bad supertype keeps the members", "class A: * { func b() {} }",
         "(type A (method b (block))) ! 1:10: expected a type, found `*`; skipped 1 line"},
        {"a missing brace", "struct A {\n  func b() {\n    c()\n  func d() {}\n}",
         "(type/2 A (method b (block (call c))) (method d (block))) ! 2:12: this `{` has no matching `}`"},
        {"a macro among members", "struct A { #b(c)\nvar d: D }", "(type/2 A (variable d :D))"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}
