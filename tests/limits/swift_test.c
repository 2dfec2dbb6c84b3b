#include "tests/limits/hostile.h"

#include <criterion/criterion.h>

#define BODY(code) "class A { func g() -> A { self }; func h(_ x: Int) -> Int { x }; func f(x: Int) {\n" code "\n} }"

Test(limits, swift_nesting)
{
    static const HostileCase cases[] = {
        {"parentheses", MANY, BODY("_ = `(`1`)`"), TOO_DEEP},
        {"arrays", MANY, BODY("_ = `[`1`]`"), TOO_DEEP},
        {"closures", MANY, BODY("`g { ``}`"), TOO_DEEP},
        {"never closed", MANY, BODY("`([{`"), "expected a declaration"},
        {"never opened", MANY, BODY("`)]`"), "this `)` has no matching `(`"},
        {"type arguments", MANY, BODY("let y: `A<`A`>`"), TOO_DEEP},
        {"less than", MANY, BODY("_ = `x<`x"), TOO_LONG},
        {"angles", MANY, "class A `<` {}", "expected a name"},
        {"function types", MANY, BODY("let y: `() -> `A"), TOO_DEEP},
        {"calls", MANY, BODY("`h(`1`)`"), TOO_DEEP},
        {"prefixes", MANY, BODY("_ = `try `x"), TOO_DEEP},
        {"conditionals", MANY, BODY("_ = `x ? 1 : `x"), TOO_DEEP},
        {"assignments", MANY, BODY("`x = `1"), TOO_DEEP},
        {"interpolations", MANY, BODY("_ = `\"\\(`1`)\"`"), TOO_DEEP},
        {"types", MANY, "`struct A$i {``}`", TOO_DEEP},
        {"functions", MANY, "`func f$i() {``}`", TOO_DEEP},
        {"patterns", MANY, BODY("if case `.a(`let y`)` = x {}"), TOO_DEEP},
        {"comments", MANY, "`/*``*/` class A {}"},
        {"#if", MANY, "`#if A\n`class A {}\n`#endif\n`"},
        {"conditions of #if", MANY, "#if `!(`A`)`\nclass A {}\n#endif"},
    };
    hostile_expect("Big.swift", cases, COUNT_OF(cases));
}

Test(limits, swift_length)
{
    static const HostileCase cases[] = {
        {"a chain of calls", MANY, BODY("g()`.g()`"), TOO_LONG},
        {"a qualified name", MANY, "extension A`.A` { func f(a: A`.A`) {} }", TOO_LONG},
        {"optionals", MANY, BODY("let y: A`?` = x`!`"), TOO_LONG},
        {"else if", MANY, BODY("`if x == $i { g() } else `{}"), TOO_LONG, .needs_many_frames = true},
        {"#elseif", MANY, "#if A\n`#elseif B$i\nfunc f() {}\n`#endif"},
        {"operands", MANY, BODY("_ = 1` + h(x)`"), TOO_LONG},
        {"slashes", MANY, BODY("_ = [`/x, `]")},
        {"hashes", MANY, BODY("_ = `#`"), "expected a macro's name"},
        {"elements", MANY, BODY("_ = [`$i: h(x), `]")},
        {"arguments", MANY, BODY("h(1`, a$i: x`)")},
        {"parameters", LONG, "func f(`a$i: Int, `b: Int) { f(`a$i: a$i, `b: b) }", "255 parameters"},
        {"type parameters", MANY, "struct A<`T$i: T$j, `T$n> { func f(t: T0) { t.g() } }", "32 type parameters"},
        {"attributes", MANY, "`@A `class A {}"},
        {"locals", LONG, BODY("`let a$i = h(x)\n`"), "4096 local names in scope"},
        {"local functions", LONG, BODY("`func l$i() { g() }\n`"), "4096 local names in scope"},
        {"cases", MANY, "enum A { `case c$i\n` func f() { switch self { `case .c$i: f()\n` } } }"},
        {"methods", MANY, "class A { `func f$i() { f$j() }\n` }"},
        {"properties", MANY, "struct A { `var a$i = 1\n` }"},
        {"overloads", DEEP, "`func f(_ t: T$i) { f(t) }\n`", "256 declarations of one name"},
        {"labels", LONG, "class A { `func f(a$i: Int) { f(a$j: 1) }\n` }", "256 declarations of one name"},
        {"extensions", LONG, "class A {}\n`extension A: P$i { func f$i() { f$j() } }\n`", "256 ancestors of a type"},
        {"one class again", MANY, "`class A { var a: A }\n`"},
        {"imports", LONG, "`import M$i\nfunc f$i(t: T$i) {}\n`", "10000 imports"},
        {"faults", MANY, BODY("`let = ;`"), "expected a name"},
    };
    hostile_expect("Big.swift", cases, COUNT_OF(cases));
}

Test(limits, swift_resolution)
{
    static const HostileCase cases[] = {
        {"overloaded calls", DOUBLINGS,
         "func f(_ x: Int) -> Int {}; func f(_ x: Double) -> Double {}; func g() { `f(`1`)` }"},
        {"overloaded closures", DOUBLINGS,
         "func f(_ x: (Int) -> Int) -> Int {}; func f<T>(_ x: (T) -> T) -> T {}; func g() { `f { a in `1` }` }",
         "steps in weighing"},
        {"implicit members", DOUBLINGS,
         "enum E { case a(E), a(F) }; enum F { case a(E), a(F) }; func f(_ e: E) {}; func f(_ e: F) { f(`.a(`1`)`) }"},
        {"literals", DOUBLINGS, "func f(_ x: [Any]) {}; func f(_ x: Set<Int>) { f(`[-1 + 2.0 * `1`]`) }"},
        {"aliases that double", DOUBLINGS, "`typealias T$i = (T$j, T$j)\n`func f(t: T0) { t.0.g() }"},
        {"compositions that double", DOUBLINGS, "`typealias T$i = T$j & T$j\n`class A: T0 { func f(t: T0) { t.g() } }"},
        {"properties that double", DOUBLINGS, "`let a$i = (a$j, a$j)\n`func f() { a0.g() }"},
        {"diamonds", DOUBLINGS,
         "`protocol P$i: L$i, R$i { associatedtype T: P$j }; protocol L$i: P$j {}; protocol R$i: P$j {}\n`"
         "extension P0 { func f(t: T.T.X) { t.g() } }"},
        {"deep inheritance", DEEP, "`class C$i: C$j { func f(x: X) { g(); C$i() } }\n`class C$n { func g() {} }",
         "256 ancestors of a type"},
        {"cyclic inheritance", DEEP, "`class C$i: C$j { func f() { g() } }\n`class C$n: C0 {}",
         "inheritance is cyclic"},
        {"cyclic protocols", DEEP, "`protocol P$i: P$j { func f() }\n`protocol P$n: P0 {}; func f(p: P0) { p.g() }",
         "inheritance is cyclic"},
        {"cyclic aliases", MANY, "`typealias T$i = T$j\n`typealias T$n = T0; extension T0 { func f(t: T0) { t.g() } }",
         "500 aliases in a chain"},
        {"cyclic properties", MANY, "`let a$i = a$j\n`let a$n = a0; func f() { a0.g() }"},
    };
    hostile_expect("Big.swift", cases, COUNT_OF(cases));
}
