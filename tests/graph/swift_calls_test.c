#include "tests/support/project.h"

#include <criterion/criterion.h>

/* `calls` are those of the function `t()`, which each source declares. */
typedef struct {
    const char *why, *source, *calls;
} Case;

static void expect_calls(const Case *cases, size_t count)
{
    static const char shared[] = "struct A { func a() {} }\nstruct B { func b() {} }\n";

    for (size_t i = 0; i < count; i++) {
        g_autoptr(Project) project =
            PROJECT({"Shared.swift", shared, ROLE_INPUT}, {"Case.swift", cases[i].source, ROLE_INPUT});
        const char *calls = project_callees(project, "t()");
        cr_expect_str_eq(calls, cases[i].calls, "%s: gave `%s`", cases[i].why, calls);
        cr_expect_str_eq(project_warnings(project), "", "%s: %s", cases[i].why, project_warnings(project));
    }
}

/* Overloads with the same labels look alike, so their results tell them apart: `.a()` or `.b()`. */
Test(swift_calls, choose_overloads)
{
    static const Case cases[] = {
        {"labels", "func f(x: Int) {}\nfunc f(y: Int) {}\nfunc t() { f(y: 1) }", "f(y:)"},
        {"a default", "func f(x: Int = 0, y: Int) {}\nfunc t() { f(y: 1) }", "f(x:y:)"},
        {"no default beats one", "func f(x: Int = 0) {}\nfunc f() {}\nfunc t() { f() }", "f()"},
        {"a variadic", "func f(_ x: Int..., y: Int) {}\nfunc t() { f(1, 2, y: 3) }", "f(_:y:)"},
        {"a trailing closure passes a default",
         "func f(a: (() -> Void)? = nil, b: (B) -> Void) {}\nfunc t() { f { $0.b() } }", "f(a:b:); B.b()"},
        {"several trailing closures",
         "func f(a: (A) -> Void, b: (B) -> Void) {}\nfunc t() { f { $0.a() } b: { $0.b() } }", "f(a:b:); A.a(); B.b()"},
        {"a literal's default type", "func f(_ x: Double) -> A {}\nfunc f(_ x: Int) -> B {}\nfunc t() { f(1).b() }",
         "f(_:); B.b()"},
        {"no optional beats one", "func f(_ x: Int?) -> A {}\nfunc f(_ x: Int) -> B {}\nfunc t() { f(1).b() }",
         "f(_:); B.b()"},
        {"concrete beats generic", "func f<T>(_ x: T) -> A {}\nfunc f(_ x: Int) -> B {}\nfunc t() { f(1).b() }",
         "f(_:); B.b()"},
        {"`some` is generic",
         "protocol P {}\nextension Int: P {}\nfunc f(_ x: some P) -> A {}\nfunc f(_ x: Int) -> B {}\nfunc t() { "
         "f(1).b() }",
         "f(_:); B.b()"},
        {"a bound that fails",
         "protocol P {}\nfunc f<T: P>(_ x: T) -> A {}\nfunc f<T>(_ x: T) -> B {}\nfunc t() { f(1).b() }",
         "f(_:); B.b()"},
        {"await", "func f() -> A {}\nfunc f() async -> B {}\nfunc t() async { await f().b() }", "f(); B.b()"},
        {"a closure's result",
         "func f(_ c: () -> Int) -> A {}\nfunc f(_ c: () -> String) -> B {}\nfunc t() { f { \"\" }.b() }",
         "f(_:); B.b()"},
        {"`.member` that only one type has",
         "enum E { case e }\nenum F { case f }\nfunc f(_ x: E) -> A {}\nfunc f(_ x: F) -> B {}\nfunc t() { f(.f).b() }",
         "f(_:); B.b()"},
        {"a tuple pattern", "func f() -> A {}\nfunc f() -> (B, B) {}\nfunc t() { let (x, _) = f(); x.b() }",
         "f(); B.b()"},
        {"an unavailable one",
         "@available(*, unavailable) func f() -> A {}\nfunc f(x: Int = 0) -> B {}\nfunc t() { f().b() }",
         "f(x:); B.b()"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, find_static_members_from_an_initial_value)
{
    g_autoptr(Project) project =
        PROJECT({"S.swift", "struct S { let x = make(), y = shared\n"
                            "static func make() -> Int { 1 }\nstatic var shared: Int { 1 } }"});

    cr_expect_str_eq(project_callees(project, "S.x initializer"), "S.make()");
    cr_expect_str_eq(project_callees(project, "S.y initializer"), "S.shared");
}

Test(swift_calls, find_initializers)
{
    static const Case cases[] = {
        {"memberwise", "struct S { var x: A; var y = 0 }\nfunc t() { S(x: .init()).x.a() }",
         "S.init(x:y:); A.init(); A.a()"},
        {"inherited", "class C { init(x: Int) {} }\nclass D: C { func d() {} }\nfunc t() { D(x: 1).d() }",
         "C.init(x:); D.d()"},
        {"failable", "struct S { init?(x: Int) {}\nfunc s() {} }\nfunc t() { S(x: 1).map { $0.s() } }",
         "S.init(x:); Optional.map(_:); S.s()"},
        {"generic arguments are inferred", "struct Box<T> { let value: T }\nfunc t() { Box(value: A()).value.a() }",
         "Box.init(value:); A.init(); A.a()"},
        {"a library's goes by the name written", "typealias Count = Int\nfunc t() { Count(1.5) }", "Count.init"},
        {"as a function", "struct S { init(x: Int) {}\ninit(y: A) {} }\nfunc t() { [A]().map(S.init) }",
         "Array.init(); Sequence.map(_:); S.init(y:)"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, follow_types_through_values)
{
    static const Case cases[] = {
        {"an inferred global", "let x = y\nlet y = [1: A()]\nvar z: A? { nil }\nfunc t() { z?.a() }", "z; A.a()"},
        {"an inferred property", "class C { var x = [1: A()] }\nvar c: C!\nfunc t() { c.x[1]?.a() }", "A.a()"},
        {"if let and guard",
         "var x: A?, y: B?\nfunc t() { guard let x else { return }\nif let z = y { x.a(); z.b() } }", "A.a(); B.b()"},
        {"a payload",
         "enum E { case e(A, b: B) }\nvar e: E?\nfunc t() { if case let .e(x, b: y) = e { x.a(); y.b() } }",
         "A.a(); B.b()"},
        {"a generic payload",
         "var r: Result<A, Error>\nfunc t() { switch r { case .success(let x): x.a()\ndefault: break } }", "A.a()"},
        {"a dictionary's pairs", "var d: [Int: (x: A, y: B)]\nfunc t() { for (_, v) in d { v.x.a(); v.1.b() } }",
         "A.a(); B.b()"},
        {"a chain of closures", "var xs: [(A, B)]\nfunc t() { xs.map { $1 }.first?.b() }", "Sequence.map(_:); B.b()"},
        {"a key path as a function", "struct S { var x: A { A() } }\nvar s: [S]\nfunc t() { s.map(\\.x)[0].a() }",
         "Sequence.map(_:); S.x; A.a()"},
        {"a cast", "var x: Any\nfunc t() { (x as? A)?.a() }", "A.a()"},
        {"a closure variable", "var f: (() -> A)?\nfunc t() { f?().a() }", "A.a()"},
        {"an optional tuple", "var p: (x: A, y: B)?\nfunc t() { p.map { $0.y.b() } }", "Optional.map(_:); B.b()"},
        {"a local function", "func g() -> B {}\nfunc t() { g().a()\nfunc g() -> A {} }", "g(); A.a()"},
        {"a cycle is unknown", "let x = y\nlet y = x\nfunc t() { x.zork() }", "x initializer; zork??"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, use_protocols_and_generics)
{
    static const Case cases[] = {
        {"a witness", "protocol P { func f() }\nstruct S: P { func f() {} }\nvar s: S\nfunc t() { s.f() }", "S.f()"},
        {"an existential", "protocol P { func f() }\nstruct S: P { func f() {} }\nvar p: any P\nfunc t() { p.f() }",
         "P.f()"},
        {"a bound", "protocol P { func f() }\nfunc t<T>() where T: P { var x: T; x.f() }", "P.f()"},
        {"an associated type from a witness",
         "protocol P { associatedtype T\nvar x: T { get } }\nextension P { func y() -> T { x } }\nstruct S: P { var x: "
         "A }\nvar s: S\nfunc t() { s.y().a() }",
         "P.y(); A.a()"},
        {"a constrained extension",
         "extension Array where Element == A { func f() -> A {} }\nextension Array where Element == B { func f() -> B "
         "{} }\nvar x: [B]\nfunc t() { x.f().b() }",
         "Array.f(); B.b()"},
        {"a primary associated type",
         "extension Collection<B> { var x: Element { first! } }\nvar x: [B]\nfunc t() { x.x.b() }",
         "Collection.x; B.b()"},
        {"a conditional conformance",
         "protocol P {}\nextension Array: P where Element: P {}\nfunc f(_ x: P) -> A {}\nfunc f(_ x: Any) -> B {}\nvar "
         "x: [Int]\nfunc t() { f(x).b() }",
         "f(_:); B.b()"},
        {"a generic alias", "typealias Pair<T> = (T, T)\nvar p: Pair<A>\nfunc t() { p.0.a() }", "A.a()"},
        {"Self",
         "class C { func me() -> Self { self } }\nclass D: C { func d() {} }\nvar d: D\nfunc t() { d.me().d() }",
         "C.me(); D.d()"},
        {"a declared type beats an inferred associated one",
         "enum Value { case v(Value)\nfunc f() {} }\nextension Value: ExpressibleByDictionaryLiteral {}\nvar v: "
         "Value\nfunc t() { if case .v(let w) = v { w.f() } }",
         "Value.f()"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, reach_code_without_parentheses)
{
    static const Case cases[] = {
        {"observers run on a change only", "struct S { var x = 0 { didSet {} } }\nvar s: S\nfunc t() { _ = s.x }", ""},
        {"an assignment", "struct S { var x = 0 { didSet {} } }\nvar s: S\nfunc t() { s.x += 1 }", "S.x"},
        {"a mutating call", "struct S { var x = [0] { didSet {} } }\nvar s: S\nfunc t() { s.x.removeAll() }",
         "S.x; RangeReplaceableCollection.removeAll(keepingCapacity:)"},
        {"a subscript",
         "struct S { subscript(i: Int) -> A { A() }\nsubscript(s: String) -> B { B() } }\nvar s: S\nfunc t() { "
         "s[\"\"].b() }",
         "S.subscript(_:); B.b()"},
        {"an overloaded operator", "func + (l: A, r: A) -> B {}\nvar x: A\nfunc t() { (x + x).b(); _ = 1 + 2 }",
         "+(_:_:); B.b()"},
        {"a custom operator",
         "infix operator |>\nfunc |> <T, U>(l: T, r: (T) -> U) -> U {}\nvar x: A\nfunc t() { x |> { $0.a() } }",
         "|>(_:_:); A.a()"},
        {"callAsFunction", "struct S { func callAsFunction(x: Int) -> A {} }\nvar s: S\nfunc t() { s(x: 1).a() }",
         "S.callAsFunction(x:); A.a()"},
        {"a lazy property's value", "class C { lazy var x = A() }\nvar c: C\nfunc t() { c.x.a() }",
         "C.x initializer; A.a()"},
        {"a wrapper's projection",
         "@propertyWrapper struct W<T> { var wrappedValue: T\nvar projectedValue: [T] { [] } }\nstruct S { @W var x: A "
         "}\nvar s: S\nfunc t() { s.$x[0].a() }",
         "W.projectedValue; A.a()"},
        {"a reference to one of several",
         "func f(_ x: A) -> A {}\nfunc f(_ x: B) -> B {}\nvar x: B?\nfunc t() { x.map(f)?.b() }",
         "Optional.map(_:); f(_:); B.b()"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, say_what_is_not_known)
{
    static const Case cases[] = {
        {"an unknown library's type", "var x: Widget\nfunc t() { x.a() }", "Widget.a"},
        {"a unique name is a guess", "func t() { observe { $0.a() } }", "observe; A.a()?"},
        {"but not on what a library returns", "var x: Widget\nfunc t() { x.part.a() }", "a??"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, keep_private_namesakes_apart)
{
    g_autoptr(Project) project =
        PROJECT({"One.swift", "private struct S { func one() {} }\nprivate func make() -> S {}", ROLE_INPUT},
                {"Two.swift",
                 "private struct S { func two() {} }\nprivate func make(x: Int = 0) -> S {}\nfunc t() { make().two() }",
                 ROLE_INPUT});
    cr_expect_str_eq(project_callees(project, "t()"), "make(x:); S.two()");
}

Test(swift_calls, treat_twins_as_one_method)
{
    g_autoptr(Project) project = PROJECT(
        {"One.swift", "func a() {}\nfunc b() {}\n#if os(iOS)\nfunc t() { a() }\n#else\nfunc t() { b() }\n#endif",
         ROLE_INPUT});
    cr_expect_str_eq(project_calls(project), "t() -> a(); t() -> b()");
}

Test(swift_overrides, relate_witnesses_defaults_and_overrides)
{
    g_autoptr(Project) project =
        PROJECT({"One.swift",
                 "protocol P { func f(x: Int)\nvar y: Int { get } }\nextension P { func f(x: Int) {} }\n"
                 "class C: P { func f(x: Int) {}\nfunc f(x: String) {}\nvar y: Int { 0 } }\nclass D: C { override func "
                 "f(x: Int) {} }",
                 ROLE_INPUT});
    cr_expect_str_eq(project_overrides(project),
                     "P.f(x:) -> P.f(x:); C.f(x:) -> P.f(x:); C.y -> P.y; D.f(x:) -> C.f(x:)");
}

Test(swift_calls, choose_by_what_surrounds_the_call)
{
    static const Case cases[] = {
        {"the member that follows", "func f() -> A {}\nfunc f() -> B {}\nfunc t() { f().b() }", "f(); B.b()"},
        {"nothing follows Void", "func f(_ x: Int) {}\nfunc f<T>(_ x: T) -> B {}\nfunc t() { f(1).b() }",
         "f(_:); B.b()"},
        {"a library's overload that has the member",
         "extension Array { func f() {} }\n"
         "func t() { let a: [A]; a.dropLast().f() }",
         "Sequence.dropLast(_:); Array.f()"},
        {"the parameter that takes the result",
         "struct S { func f() -> A {}\n"
         "func f(x: Int = 0) -> B {} }\n"
         "func g(_ b: B) {}\n"
         "func t() { let s: S; g(s.f()) }",
         "g(_:); S.f(x:)"},
        {"a closure that compiles for one only",
         "func f(_ c: (A) -> Void) {}\n"
         "func f(x: Int = 0, _ c: (B) -> Void) {}\n"
         "func t() { f { $0.b() } }",
         "f(x:_:); B.b()"},
        {"the arguments of the expected type",
         "struct E<L, R> { init(_ l: L) {}\n"
         "init(_ r: R, x: Int = 0) {} }\n"
         "func t() -> E<A, B> { let b: B; return E(b) }",
         "E.init(_:x:)"},
        {"`if let` wants an optional",
         "func f() -> A {}\n"
         "func f(x: Int = 0) -> A? {}\n"
         "func t() { if let a: A = f() {} }",
         "f(x:)"},
        {"a bound inside the result",
         "protocol P {}\n"
         "func f<T: P>() -> [T] {}\n"
         "func f<T>(x: Int = 0) -> [T] {}\n"
         "func t() -> [A] { f() }",
         "f(x:)"},
        {"the elements of a sequence that is appended",
         "extension A { static func x(_ n: Int) -> A {} }\n"
         "extension B { static func x(_ n: Int) -> B {} }\n"
         "func t() { var all: [B]; all.append(contentsOf: [1].map { .x($0) }) }",
         "RangeReplaceableCollection.append(contentsOf:); Sequence.map(_:); B.x(_:)"},
        {"the narrower bound of a result",
         "protocol P {}\nprotocol Q {}\nextension A: P, Q {}\nfunc f<T: P>() -> T {}\nfunc f<T: P & Q>(x: Int = 0) -> "
         "T {}\n"
         "func t() -> A { f() }",
         "f(x:)"},
        {"a bound that the expected type misses",
         "protocol P {}\nfunc f<T: P>() -> T {}\nfunc f<T>(x: Int = 0) -> T {}\nfunc t() -> A { f() }", "f(x:)"},
        {"the result of a closure in an argument",
         "extension A { static func x(_ n: Int) -> A {} }\nextension B { static func x(_ n: Int) -> B {} }\n"
         "func f(_ all: [B]) {}\nfunc t() { f([1].map { .x($0) }) }",
         "f(_:); Sequence.map(_:); B.x(_:)"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, weigh_close_overloads)
{
    static const Case cases[] = {
        {"a tuple's labels",
         "func f<S: Sequence>(_ s: S) -> A where S.Element == (Int, Int) {}\n"
         "func f<S: Sequence>(_ s: S) -> B where S.Element == (key: Int, value: Int) {}\n"
         "func t() { let x = f([1: 2]); x.b() }",
         "f(_:); B.b()"},
        {"`==` is not `:`",
         "protocol P {}\nextension A: P {}\nfunc f<T>(_ x: [T]) -> A where T == any P {}\n"
         "func f<T>(_ x: [T]) -> B where T: P {}\nfunc t() { let a: [A]; let x = f(a); x.b() }",
         "f(_:); B.b()"},
        {"Self is not its own slice",
         "extension Collection where Self == SubSequence { func f() -> A {} }\nextension Collection { func f() -> B {} "
         "}\n"
         "func t<C: Collection>() { let c: C; let x = c.f(); x.b() }",
         "Collection.f(); B.b()"},
        {"an array that needs no conversion",
         "protocol P {}\n"
         "extension A: P {}\n"
         "func f(_ x: [any P]) -> A {}\n"
         "func f<T: P>(_ x: [T]) -> B {}\n"
         "func t() { let a: [A]; let x = f(a); x.b() }",
         "f(_:); B.b()"},
        {"`T?` is more specialized than `T`",
         "func f<T>(_ x: T) -> A {}\n"
         "func f<T>(_ x: T?) -> B {}\n"
         "func t() { let n: Int?; let x = f(n); x.b() }",
         "f(_:); B.b()"},
        {"a closure that awaits",
         "func f(_ c: () -> Void) -> A {}\n"
         "func f(_ c: () async -> Void) -> B {}\n"
         "func t() { let x = f { await y }; x.b() }",
         "f(_:); B.b()"},
        {"`&` needs inout",
         "func f<T>(_ x: T) -> A {}\n"
         "func f<T>(_ x: inout T, y: Int = 0) -> B {}\n"
         "func t() { var n = 1; f(&n) }",
         "f(_:y:)"},
        {"a requirement that a library meets",
         "protocol P { func f() }\n"
         "extension Int: P {}\n"
         "func t() { let n: Int; n.f() }",
         "Int.f"},
        {"a structure is no object",
         "func f(_ x: AnyObject) -> A {}\nfunc f(_ x: Any) -> B {}\nfunc t() { let x = f(1 as Int); x.b() }",
         "f(_:); B.b()"},
        {"an unknown value is a library's",
         "func f(_ x: A) -> A {}\nfunc f(_ x: Int) -> B {}\nfunc t() { let x = f(unknown); x.b() }", "f(_:)?; B.b()"},
        {"an argument that decides its receiver",
         "protocol P { associatedtype E }\nstruct G<E>: P {}\nextension P { static func f<S: Sequence>(_ x: S) -> A "
         "{}\n"
         "static func f(_ x: [E]) -> B {} }\nfunc t() { let x = G.f([1] as [Int]); x.b() }",
         "P.f(_:); B.b()"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, find_implied_types)
{
    static const Case cases[] = {
        {"Element, among several subscripts",
         "struct C: Collection { var startIndex: Int\nsubscript(name: String) -> A {}\nsubscript(at: Int) -> B {} }\n"
         "func t() { let c: C; for x in c { x.b() } }",
         "B.b()"},
        {"an associated type of Self's bound",
         "protocol P { static func p() }\nprotocol Q {}\n"
         "extension Q where Self: RawRepresentable, RawValue: P { var v: RawValue {} }\nenum E: Int, Q {}\nextension "
         "Int: P {}\nfunc t() { let e: E; type(of: e.v).p() }",
         "type(of:); Q.v; Int.p"},
        {"a bound that a parameter implies",
         "protocol P { static func p() }\n"
         "struct G<T: P> {}\n"
         "func t<T>() -> G<T> { T.p() }",
         "P.p()"},
        {"Iterator.Element", "func t<S: Sequence>() where S.Iterator.Element == B { let s: S; for x in s { x.b() } }",
         "B.b()"},
        {"a bound on an equal type",
         "protocol P { func p() }\n"
         "func t<S: Sequence, T>() where S.Element == T, S.Element: P { let x: T; x.p() }",
         "P.p()"},
        {"an extension of a type that a later one declares",
         "extension N.M.Operation { func f() {} }\n"
         "extension N.M { struct Operation {} }\n"
         "extension N { enum M {} }\n"
         "enum N {}\n"
         "struct Operation {}\n"
         "func t() { let x: N.M.Operation; x.f() }",
         "N.M.Operation.f()"},
        {"a wrapper's argument",
         "import SwiftUI\n"
         "struct V { @Environment(B.self) var x }\n"
         "func t() { let v: V; v.x.b() }",
         "B.b()"},
        {"a wrapper's key path",
         "import SwiftUI\n"
         "extension EnvironmentValues { var k: B { fatalError() } }\n"
         "struct V { @Environment(\\.k) var x }\n"
         "func t() { let v: V; v.x.b() }",
         "B.b()"},
        {"a view after an undeclared modifier",
         "import SwiftUI\n"
         "extension View { func f() {} }\n"
         "func t() { let v: Text; v.rare().f() }",
         "Text.rare; View.f()"},
        {"a cell registration's item",
         "import UIKit\n"
         "func t() { UICollectionView.CellRegistration<UICollectionViewCell, B> { $2.b() } }",
         "UICollectionView.CellRegistration.init(handler:); B.b()"},
        {"a hosted view",
         "import SwiftUI\n"
         "struct V: View { func v() {} }\n"
         "func t() { let h: UIHostingController<V>; h.rootView.v() }",
         "V.v()"},
        {"fetched models",
         "import SwiftData\n"
         "func t() { let c: ModelContext, d: FetchDescriptor<B>; for x in c.fetch(d) { x.b() } }",
         "ModelContext.fetch(_:); B.b()"},
        {"a local's projection",
         "@propertyWrapper struct W<T> { var wrappedValue: T; var projectedValue: B; func w() {} }\n"
         "func t() { @W var v: A; $v.b(); _v.w() }",
         "B.b(); W.w()"},
        {"a designated initializer ends the inheritance of others",
         "import Foundation\n"
         "class S: NSObject { init(a: Int = 0) {} }\n"
         "func t() { S() }",
         "S.init(a:)"},
        {"an alert's datum",
         "import SwiftUI\n"
         "func t() { let v: AnyView, on: Binding<Bool>, x: A?; v.alert(\"\", isPresented: on, presenting: x) { $0.a() "
         "} }",
         "View.alert(_:isPresented:presenting:actions:message:); A.a()"},
        {"two publishers",
         "import Combine\n"
         "func t() { let x: Just<A>, y: Just<B>; Publishers.CombineLatest(x, y).sink { p, q in q.b() } }",
         "Publishers.CombineLatest.init(_:_:); Publisher.sink(receiveValue:); B.b()"},
        {"a lock's value",
         "import Synchronization\n"
         "func t() { let m: Mutex<B>; m.withLock { $0.b() } }",
         "Mutex.withLock(_:); B.b()"},
        {"an extension of a nested type does not see its neighbours",
         "enum N { struct M {}\n"
         "struct B {} }\n"
         "extension N.M { var v: B { fatalError() } }\n"
         "func t() { let m: N.M; m.v.b() }",
         "N.M.v; B.b()"},
        {"a slice is as able as its collection",
         "extension BidirectionalCollection { func f() {} }\nfunc t<C: BidirectionalCollection>() { let c: C; "
         "c[...].f() }",
         "BidirectionalCollection.f()"},
        {"a memberwise initializer cannot fail",
         "struct R: RawRepresentable { var rawValue: Int\nstatic let r = R(rawValue: 1) }\n"
         "func f(_ x: R?) -> A {}\nfunc f(_ x: R) -> B {}\nfunc t() { let x = f(R.r); x.b() }",
         "f(_:); R.r initializer; B.b()"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, take_a_closures_result_from_its_builder)
{
    static const Case cases[] = {
        {"its block",
         "@resultBuilder enum M { static func buildBlock(_ parts: A...) -> B {} }\n"
         "func f<T>(@M _ make: () -> T) -> T {}\nfunc t() { let a: A\nf { a; a }.b() }",
         "f(_:); B.b()"},
        {"its final result",
         "@resultBuilder enum M { static func buildBlock(_ part: A) -> A {}\nstatic func buildFinalResult(_ all: A) -> "
         "B {} }\n"
         "func f<T>(@M _ make: () -> T) -> T {}\nfunc t() { let a: A\nf { a }.b() }",
         "f(_:); B.b()"},
        {"not after a return",
         "@resultBuilder enum M { static func buildBlock(_ parts: A...) -> B {} }\n"
         "func f<T>(@M _ make: () -> T) -> T {}\nfunc t() { let a: A\nf { _ = a; return a }.a() }",
         "f(_:); A.a()"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, reach_a_hidden_global_through_a_module_of_any_name)
{
    g_autoptr(Project) project = PROJECT(
        {"A.swift", "func low(_ x: Int) -> Int {}\nstruct S { var low: Int\nfunc t() { _ = Geometry.low(low) } }",
         ROLE_INPUT});
    const char *calls = project_callees(project, "S.t()");

    cr_expect(g_str_has_prefix(calls, "low(_:)"), "gave `%s`", calls);
}

Test(swift_calls, carry_types_into_closures_and_out_of_numbers)
{
    static const Case cases[] = {
        {"a member that a longer closure returns",
         "struct S { static func one() -> S {} }\nfunc all(_ s: [S]) {}\nfunc map<T>(_ make: () -> T) -> [T] {}\n"
         "func t() { all(map { _ = 1; return .one() }) }",
         "all(_:); map(_:); S.one()"},
        {"a tuple takes the labels of the other branch",
         "func t() { let some: [(A, B)]?\nlet all: [(one: A, two: B)]\nfor pair in some ?? all { pair.two.b() } }",
         "B.b()"},
        {"Java's shift is an operator like any other",
         "func >>> (l: A, r: (A) -> Void) {}\nfunc t() { let a: A\na >>> { $0.a() } }", ">>>(_:_:); A.a()"},
        {"a member waits for the argument that decides its generic",
         "extension A { static var one: A { A() } }\nfunc g(_ x: A) -> A {}\nfunc g(_ x: B) -> B {}\n"
         "func f<T>(_ x: T, _ y: T) -> T {}\nfunc f(_ x: B, _ y: B) -> B {}\nfunc t() { let a: A\nf(.one, g(a)).a() }",
         "f(_:_:); A.one; g(_:); A.a()"},
        {"a function that throws",
         "func f(_ x: () -> Int) -> A {}\nfunc f(_ x: () throws -> Int) -> B {}\n"
         "func t() { let g: () throws -> Int\nf(g).b() }",
         "f(_:); B.b()"},
        {"the number of parameters of the function that is returned",
         "func k(_ x: Int) -> () -> A {}\nfunc k(_ x: Int) -> (Int) -> B {}\nfunc f<T, R>(_ x: T, _ g: (T) -> R) -> R "
         "{}\n"
         "func t() { f(1, k(1)).b() }",
         "f(_:_:); k(_:); B.b()"},
        {"a member inside a generic call",
         "extension A { static func one() -> A {} }\nextension B { static func one() -> B {} }\n"
         "func wrap<T>(_ x: T) -> [T] {}\nfunc f(_ x: [B]) {}\nfunc t() { f(wrap(.one())) }",
         "f(_:); wrap(_:); B.one()"},
        {"no tuple is made where the parameters match",
         "func k<T>() -> (T) -> A {}\nfunc k<T, U>() -> (T, U) -> B {}\nfunc f<T, R>(_ g: (T, T) -> R) -> R {}\n"
         "func t() { f(k()).b() }",
         "f(_:); k(); B.b()"},
        {"a significand is an integer",
         "func f<T: BinaryFloatingPoint>(_ x: T) -> A {}\nfunc f<T: BinaryInteger>(_ x: T) -> B {}\n"
         "func t() { let x = 1.5\nf(x.significandBitPattern).b() }",
         "f(_:); B.b()"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, read_rare_syntax)
{
    static const Case cases[] = {
        {"a loop over a pack",
         "protocol P { func p() }\nfunc t<each T: P>() { let v: (repeat each T); for e in repeat each v { e.p() } }",
         "P.p()"},
        {"#require unwraps", "let x: [A]\nfunc t() { let y = try #require(x.first); y.a() }", "A.a()"},
        {"a symbol as an operator", "infix operator §\nfunc § (a: A, b: A) -> B {}\nlet x: A\nfunc t() { (x § x).b() }",
         "§(_:_:); B.b()"},
        {"Swift 2: a counting loop", "let x: A, y: B\nfunc t() { for var i = x, j = y; true; i.a() { j.b() } }",
         "A.a(); B.b()"},
        {"Swift 2: one in parentheses", "let x: A\nfunc t() { for (;;) { x.a() } }", "A.a()"},
        {"Swift 2: bindings that share a let",
         "let x: A?, y: B?\nfunc t() { if let p = x, q = y where true { p.a(); q.b() } }", "A.a(); B.b()"},
        {"Swift 2: an operator's braces", "infix operator <> { associativity left }\nlet x: A\nfunc t() { x.a() }",
         "A.a()"},
        {"Swift 2: requirements among the generics",
         "protocol P { func p() }\nfunc t<T where T: P>() { let v: T; v.p() }", "P.p()"},
        {"Swift 2: a composition", "protocol P { func p() }\nlet x: protocol<Equatable, P>\nfunc t() { x.p() }",
         "P.p()"},
        {"Swift 2: inout is no label",
         "func f(inout x: A, var y z: Int)(w: Int) {}\nvar v: A\nfunc t() { f(x: &v, y: 1) }", "f(x:y:)"},
    };
    expect_calls(cases, COUNT_OF(cases));
}

Test(swift_calls, see_no_extension_among_the_tests)
{
    g_autoptr(Project) project =
        PROJECT({"Sources/App/A.swift", "class Box { private var value = 0\nfunc t() { _ = value } }", ROLE_INPUT},
                {"Tests/AppTests/T.swift", "extension Box { var value: Int { 1 } }", ROLE_INPUT});

    cr_expect_str_eq(project_callees(project, "Box.t()"), "");
}

Test(swift_calls, prefer_the_library_to_a_namesake_out_of_reach)
{
    static const struct {
        const char *why, *path, *namesake, *code, *calls;
    } cases[] = {
        {"among the tests", "Tests/AppTests/T.swift", "struct Spacer {}", "Spacer()", "Spacer.init(minLength:)"},
        {"in a module, without such an initializer", "Sources/Models/M.swift", "public struct Form {}", "Form {}",
         "Form.init(content:)"},
        {"but not with one", "Sources/Models/M.swift", "public struct Form { init(id: Int) {} }", "Form(id: 1)",
         "Form.init(id:)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *source = g_strdup_printf("import SwiftUI\nfunc t() { %s }", cases[i].code);
        g_autoptr(Project) project =
            PROJECT({cases[i].path, cases[i].namesake, ROLE_INPUT}, {"Sources/App/A.swift", source, ROLE_INPUT});
        const char *calls = project_callees(project, "t()");
        cr_expect_str_eq(calls, cases[i].calls, "%s: gave `%s`", cases[i].why, calls);
    }
}
