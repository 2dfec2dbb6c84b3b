#include "tests/limits/hostile.h"

#include <criterion/criterion.h>

#define BODY(code) "class A { A g() { return this; } int h(int x) { return x; } void f(int x) { " code " } }"

Test(limits, java_nesting)
{
    static const HostileCase cases[] = {
        {"parentheses", MANY, BODY("x = `(`1`)`;"), TOO_DEEP},
        {"blocks", MANY, BODY("`{``}`"), TOO_DEEP},
        {"never closed", MANY, BODY("`([{`"), "expected an expression"},
        {"never opened", MANY, BODY("`)]`"), "this `)` has no matching `(`"},
        {"crossed", MANY, BODY("`(``]`"), TOO_DEEP},
        {"type arguments", MANY, BODY("`A<`A`>` y;"), TOO_DEEP},
        {"less than", MANY, BODY("x = `x < `x;"), TOO_LONG},
        {"angles", MANY, "class A `<` {}", "expected `{`"},
        {"calls", MANY, BODY("`h(`1`)`;"), TOO_DEEP},
        {"casts", MANY, BODY("x = `(A) `x;"), TOO_DEEP},
        {"prefixes", MANY, BODY("x = `!`x;"), TOO_DEEP},
        {"lambdas", MANY, BODY("Runnable r = `() -> `g();"), TOO_DEEP},
        {"conditionals", MANY, BODY("x = `x ? 1 : `x;"), TOO_DEEP},
        {"assignments", MANY, BODY("`x = `1;"), TOO_DEEP},
        {"ifs", MANY, BODY("`if (x) `g();"), TOO_DEEP},
        {"labels", MANY, BODY("`a$i: `g();")},
        {"classes", MANY, "`class A$i {``}`", TOO_DEEP},
        {"anonymous classes", MANY, BODY("`new A() {{``}};`"), TOO_DEEP},
        {"annotations", MANY, "`@A(`1`)` class A {}", TOO_DEEP},
        {"patterns", MANY, BODY("if (x instanceof `R(`var y`)`) g();"), TOO_DEEP},
        {"comments", MANY, "class A {} `/*`", "expected a declaration"},
    };
    hostile_expect("Big.java", cases, COUNT_OF(cases));
}

Test(limits, java_length)
{
    static const HostileCase cases[] = {
        {"a chain of calls", MANY, BODY("g()`.g()`;"), TOO_LONG},
        {"a qualified name", MANY, BODY("java`.java` y;"), TOO_LONG},
        {"a path of unknown types", DOUBLINGS, BODY("A`.a` y;")},
        {"a package", MANY, "package a`.a`; import a`.a`.*; class A { B b; }"},
        {"dimensions", MANY, BODY("int`[]` y;"), TOO_LONG},
        {"else if", MANY, BODY("`if (x == $i) g(); else `g();"), TOO_LONG, .needs_many_frames = true},
        {"operands", MANY, BODY("x = 1` + h(x)`;"), TOO_LONG},
        {"arguments", MANY, BODY("h(1`, x`);")},
        {"parameters", LONG, "class A { void f(`A a$i, `A b) { `a$i.hashCode();` } }", "255 parameters"},
        {"type parameters", MANY, "class A<`T$i extends T$j, `T$n> { T0 t; int f() { return t.hashCode(); } }",
         "32 type parameters"},
        {"locals", LONG, BODY("`int a$i = h(x);`"), "4096 local names in scope"},
        {"local classes", LONG, BODY("`class L$i extends A {}`"), "4096 local types in a file"},
        {"anonymous classes", MANY, BODY("`new A() {};`")},
        {"cases", MANY, BODY("switch (x) { `case $i: g();` }")},
        {"bindings", MANY, BODY("if (true` && g() instanceof A a$i`) g();"), "4096 local names in scope"},
        {"methods", MANY, "class A { `void f$i() { f$j(); }` }"},
        {"fields", MANY, "class A { `int a$i = this.a$j;` }"},
        {"Lombok", LONG, "import lombok.*; @Data class A { `int a$i;` }", "limit of 2000 members"},
        {"constants", MANY, "enum A { `C$i,` }"},
        {"components", MANY, "record A(`int a$i, `int b) {}", "255 parameters"},
        {"overloads", DEEP, "class A { `void f(T$i t) { f(t); }` }", "256 declarations of one name"},
        {"one method again", DEEP, "class A { `void f() { f(); }` }", "256 declarations of one name"},
        {"one class again", LONG, "`class A { A a; }`", "256 declarations of one name"},
        {"imports", LONG, "`import p$i.*; import q.T$i;` class A { T t; }", "10000 imports"},
        {"interfaces", LONG, "`interface I$i { void f(); }` class A implements `I$i, `J { public void f() {} }",
         "256 ancestors of a type"},
        {"faults", MANY, BODY("`x = ;`"), "expected an expression"},
        {"a name", MANY, "class `Name` { void f() { f(); } }"},
    };
    hostile_expect("Big.java", cases, COUNT_OF(cases));
}

Test(limits, java_resolution)
{
    static const HostileCase cases[] = {
        {"overloaded calls", DOUBLINGS, "class A { int f(int x) {} long f(long x) {} A f(A x) { `f(`1`)`; } }"},
        {"overloaded lambdas", DOUBLINGS,
         "import java.util.function.*; class A { <T> T f(Function<A, T> x) {} int f(ToIntFunction<A> x) {} "
         "void g() { `f(a$i -> `1`)`; } }",
         "steps in weighing"},
        {"many overloaded lambdas", DOUBLINGS,
         "import java.util.function.*; class A { <T> T f(Function<A, T> x) {} int f(ToIntFunction<A> x) {} "
         "void g() { `f(a -> f(b -> f(c -> f(d -> f(e -> f(g -> f(h -> f(i -> f(j -> f(k -> f(l -> 1)))))))))));` } }",
         "steps in weighing"},
        {"types that double", DOUBLINGS,
         "class P<X, Y> { <T> P<T, T> d(T t) {} void f(int a0) { `var a$j = d(a$i);` } }"},
        {"supertypes that double", DOUBLINGS, "`class C$i<T> extends C$j<P<T, T>> { T f() { f().g(); } }`"},
        {"diamonds", DOUBLINGS,
         "`interface I$i extends L$i, R$i { default void f() { g(); X x; } } interface L$i extends I$j {} "
         "interface R$i extends I$j {}`"},
        {"deep inheritance", DEEP, "`class C$i extends C$j { void f() { g(); X x; } }` class C$n { void g() {} }",
         "256 ancestors of a type"},
        {"cyclic inheritance", DEEP, "`class C$i extends C$j { void f() { g(); } }` class C$n extends C0 {}",
         "inheritance is cyclic"},
        {"its own member", 1, "class A<T extends U, U extends T> extends A.B { class B extends A.C {} T t = t.f(); }"},
    };
    hostile_expect("Big.java", cases, COUNT_OF(cases));
}
