#include "graph/naming.h"
#include "tests/support/project.h"

#include <criterion/criterion.h>

/* The source declares a function `t()`, and can use A and B. */
typedef struct {
    const char *why, *source, *callees;
} CallCase;

static const char shared_types[] = "open class A { fun a() {}; open fun f() {} }\n"
                                   "class B : A() { fun b() {}; override fun f() {} }\n";

static const char other_package[] = "package p\n"
                                    "class C { fun c() {} }\n"
                                    "object O { fun o() {} }\n"
                                    "fun g() {}\n"
                                    "fun C.e() {}\n"
                                    "private fun hidden() {}\n";

/* The callees of `caller` that the project declares, joined by `; `. A guess is followed by `?`. */
static char *own_callees(Project *project, const char *caller)
{
    const Symbol *from = project_symbol(project, caller);
    GString *out = g_string_new(NULL);

    FOR_EACH (call, &project->graph->calls) {
        if (call->from != from || symbol_is_library(call->to))
            continue;
        naming_full(g_string_append(out, out->len ? "; " : ""), project->graph->names, call->to);
        g_string_append(out, call->is_guess ? "?" : "");
    }
    return g_string_free(out, FALSE);
}

static void expect_callees_of(const char *caller, const CallCase *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(Project) project =
            PROJECT({"T.kt", cases[i].source}, {"A.kt", shared_types}, {"p/C.kt", other_package});
        g_autofree char *callees = own_callees(project, caller);
        cr_expect_str_eq(callees, cases[i].callees, "%s: gave %s", cases[i].why, callees);
        cr_expect_str_empty(project_warnings(project), "%s: %s", cases[i].why, project_warnings(project));
    }
}

static void expect_callees(const CallCase *cases, size_t count)
{
    expect_callees_of("t()", cases, count);
}

Test(kotlin_calls, follow_imports)
{
    static const CallCase cases[] = {
        {"nothing is seen without one", "fun t() { g() }", ""},
        {"a function and a class", "import p.g\nimport p.C\nfun t() { g(); C().c() }", "g(); C.C(); C.c()"},
        {"on demand, but not what is private", "import p.*\nfun t() { C().e(); hidden() }", "C.C(); e(this: C)"},
        {"under another name", "import p.g as h\nimport p.C as D\nfun t() { h(); D(); g() }", "g(); C.C()"},
        {"a member of an object", "import p.O.o\nfun t() { o() }", "O.o()"},
        {"qualified names", "fun t() { p.g(); p.O.o() }", "g(); O.o()"},
        {"the package comes before a star", "import p.*\nfun g(i: Int = 0) {}\nfun t() { g() }", "g(Int)"},
        {"a library's object", "import x.Icons\nfun Icons.e() {}\nfun t() { Icons.e() }", "e(this: Icons)"},
        {"its companion", "import x.Style\nfun Style.Companion.e() {}\nfun t() { Style.e() }", "e(this: Companion)"},
        {"a library's constant",
         "import x.Color\nimport x.Size\nfun Size.e() {}\nfun Color.e() {}\nfun t() { Color.Blue.e() }",
         "e(this: Color)?"},
        {"an alias constructs", "typealias X = B\nfun t() { X().b() }", "B.B(); B.b()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(kotlin_calls, choose_among_overloads)
{
    static const CallCase cases[] = {
        {"the more specific", "fun g(a: A) {}\nfun g(b: B) {}\nfun t() { g(B()) }", "g(B); B.B()"},
        {"by a name", "fun g(x: Int) {}\nfun g(y: Long) {}\nfun t() { g(y = 1); g(1) }", "g(Long); g(Int)"},
        {"no defaults before defaults", "fun g(x: Int, y: Int = 0) {}\nfun g(x: Int) {}\nfun t() { g(1) }", "g(Int)"},
        {"vararg last", "fun g(vararg x: Int) {}\nfun g(x: Int) {}\nfun t() { g(1); g(1, 2); g(*intArrayOf()) }",
         "g(Int); g(vararg Int); g(vararg Int)"},
        {"nullability", "val n: A? = null\nfun g(a: A) {}\nfun g(a: A?) {}\nfun t() { g(n); g(n!!) }", "g(A?); g(A)"},
        {"a generic one last", "fun <T> g(x: T) {}\nfun g(x: A) {}\nfun t() { g(1); g(A()) }", "g(T); g(A); A.A()"},
        {"type arguments", "class X<T>\nfun g(x: X<A>) {}\nfun g(x: X<Int>, y: Int = 0) {}\nfun t() { g(X<Int>()) }",
         "g(X, Int); X.X()"},
        {"bounds", "fun <T : A> g(x: T) {}\nfun <U : Number> g(x: U) {}\nfun t() { g(1) }", "g(U)"},
        {"a lambda's parameters",
         "fun g(f: () -> Unit) {}\nfun g(f: (A, A) -> Unit) {}\nfun t() { g { x, _ -> x.a() } }",
         "g((A, A) -> Unit); A.a()"},
        {"a lambda's result", "fun g(f: () -> Int) {}\nfun g(f: () -> A) {}\nfun t() { g { A() } }",
         "g(() -> A); A.A()"},
        {"an inherited default",
         "interface I { fun g(x: Int = 0) }\nobject X : I { override fun g(x: Int) {} }\nfun t() { X.g() }",
         "X.g(Int)"},
        {"a star is its bound",
         "class X<T : A>\nfun <T : A> X<T>.g() {}\nfun Any.g() {}\nval x: X<*> = TODO()\nfun t() { x.g() }",
         "g(this: X)"},
        {"arguments that differ", "class X<T>\nfun <T> g(vararg x: T) {}\nfun t() { g(X<A>(), X<Int>()) }",
         "g(vararg T); X.X(); X.X()"},
        {"an Android resource is a number", "fun g(x: String) {}\nfun g(x: Int) {}\nfun t() { g(R.string.x) }",
         "g(Int)"},
        {"a hidden one",
         "@Deprecated(\"\", level = DeprecationLevel.HIDDEN) fun g() {}\nfun g(x: Int = 0) {}\nfun t() { g() }",
         "g(Int)"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(kotlin_calls, search_receivers_in_order)
{
    static const CallCase cases[] = {
        {"a member before an extension", "fun A.a() {}\nfun A.a(x: Int) {}\nval v = A()\nfun t() { v.a(); v.a(1) }",
         "A.a(); a(this: A, Int)"},
        {"an extension of what may be null", "fun A?.a() {}\nval v: A? = null\nfun t() { v.a(); v?.a() }",
         "a(this: A?); A.a()"},
        {"the innermost receiver", "val x = A()\nval y = B()\nfun t() { with(y) { with(x) { f(); b() } } }",
         "A.f(); B.b()"},
        {"a labelled this", "val x = A()\nval y = B()\nfun t() { y.run { x.apply { this@run.f() } } }", "B.f()"},
        {"a member extension",
         "object X { fun A.e() {} }\nfun A.e() {}\nval v = A()\nfun t() { X.run { v.e() }; v.e() }",
         "X.e(this: A); e(this: A)"},
        {"a local function first", "val v = A()\nfun t() { fun a() = v; v.run { a().f() } }", "a(); A.f()"},
        {"a number's own member", "infix fun Int.and(x: Long) = x\nfun t() { 1 and 2; 1 and 2L }",
         "and(this: Int, Long)"},
        {"Any has no wait", "fun A.wait() {}\nval v = A()\nfun t() { v.wait() }", "wait(this: A)"},
        {"a companion", "class X { companion object Y { fun g() {} } }\nfun t() { X.g(); X.Y.g() }",
         "X.Y.g(); X.Y.g()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(kotlin_calls, see_what_a_class_brings_into_scope)
{
    static const CallCase cases[] = {
        {"a nested class has no outer instance", "fun g() {}\nclass O { fun g() {}\n class T { fun t() { g() } } }",
         "g()"},
        {"the classes of a companion",
         "class O { class T { fun t() { val n: N = N(); n.g() }\n companion object { class N { fun g() {} } } } }",
         "O.T.Companion.N.N(); O.T.Companion.N.g()"},
        {"an inner class has", "fun g() {}\nclass O { fun g() {}\n inner class T { fun t() { g() } } }", "O.g()"},
        {"the companions of superclasses",
         "open class S { companion object { fun g() {} } }\nclass O { class T : S() { fun t() { g() } } }",
         "S.Companion.g()"},
        {"super", "interface I { fun g() {} }\nclass O { class T : A(), I { fun t() { super.f(); super<I>.g() } } }",
         "A.f(); I.g()"},
        {"an overriding getter",
         "interface I { val v: Int }\nclass X : I { override val v get() = 1 }\n"
         "class O { class T(val i: I) { fun t() = i.v } }",
         "I.v"},
    };
    expect_callees_of("O.T.t()", cases, COUNT_OF(cases));
}

Test(kotlin_calls, follow_smart_casts)
{
    static const CallCase cases[] = {
        {"in a branch only", "val v = A()\nfun t() { if (v is B) v.f() else v.f() }", "B.f(); A.f()"},
        {"after a jump", "val v = A()\nfun t() { if (v !is B) return; v.f() }", "B.f()"},
        {"along a condition", "val v = A()\nfun t() { v !is B || v.f() == Unit; v.f() }", "B.f(); A.f()"},
        {"in an arm", "val v = A()\nfun t() { when (val w = v) { is B -> w.f(); else -> w.f() } }", "B.f(); A.f()"},
        {"after a cast", "val v = A()\nfun t() { v.f(); v as B; v.f() }", "A.f(); B.f()"},
        {"after an elvis", "val v = A()\nfun t() { v as? B ?: error(1); v.f() }", "B.f()"},
        {"by a contract", "val v = A()\nfun t() { require(v is B); v.f() }", "B.f()"},
        {"of a property", "object X { val v = A() }\nfun t() { if (X.v is B) X.v.f() }", "B.f()"},
        {"of this", "val v = A()\nfun t() { v.run { if (this is B) f() } }", "B.f()"},
        {"to two types", "interface I { fun i() }\nval v = A()\nfun t() { if (v is I) { v.i(); v.a() } }",
         "I.i(); A.a()"},
        {"hidden by another variable", "val v = A()\nfun t() { v.let { if (it is B) A().let { it.f() } } }",
         "A.A(); A.f()"},
        {"by assignment", "val b = B()\nfun t() { var v = A(); v = b; v.f() }", "A.A(); B.f()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(kotlin_calls, infer_types)
{
    static const CallCase cases[] = {
        {"results", "fun g() = h()\nfun h() = v\nval v get() = B()\nfun t() { g().b() }", "g(); B.b()"},
        {"a cycle is unknown", "fun g() = h()\nfun h() = g()\nfun t() { g().f() }", "g()"},
        {"through lambdas", "val v = 1\nfun t() { v.let { if (it > 0) return@let B(); B() }.b() }",
         "B.B(); B.B(); B.b()"},
        {"a common supertype", "class X : A()\nval x = X()\nval y = B()\nfun t() { (if (true) x else y).f() }",
         "A.f()"},
        {"a delegate", "val v by lazy { B() }\nfun t() { v.b() }", "B.b()"},
        {"from a bound",
         "class X<T>(val v: T)\nfun <T, C : X<T>> g(c: C): T = c.v\nval x = X(B())\nfun t() { g(x).b() }",
         "g(C); B.b()"},
        {"a where clause", "fun <T> T.g() where T : A = f()\nfun t() { 1.g(); B().g() }", "B.B(); g(this: T)"},
        {"what a call is for",
         "fun interface F<T> { fun on(x: T) }\nfun g(f: F<B>) {}\nfun t() { g(F { it.b() }); g { it.a() } }",
         "g(F); B.b(); g(F); A.a()"},
        {"a public object literal is its supertype", "val v = object : A() { override fun f() {} }\nfun t() { v.f() }",
         "A.f()"},
        {"a builder",
         "class X<T> { fun add(x: T) {} }\nfun <T> build(f: X<T>.() -> Unit): T = TODO()\nval v = B()\nfun t() { build "
         "{ add(v) }.b() }",
         "build(X<T>.() -> Unit); X.add(T); B.b()"},
        {"data classes",
         "data class D(val x: A, val y: B)\nval d = D(A(), B())\nfun t() { val (_, y) = d.copy(y = d.y); y.b() }",
         "D.component2(); D.copy(A, B); B.b()"},
        {"enums", "enum class E { X; fun e() {} }\nfun t() { E.X.e(); for (e in E.entries) e.e() }", "E.e(); E.e()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(kotlin_calls, follow_conventions)
{
    static const CallCase cases[] = {
        {"arithmetic", "operator fun A.plus(x: Int) = B()\noperator fun A.not() = 1\nval v = A()\nfun t() { !(v + 1) }",
         "not(this: A); plus(this: A, Int)"},
        {"in place, or not",
         "operator fun A.plusAssign(x: Int) {}\noperator fun A.minus(x: Int) = this\nvar v = A()\n"
         "fun t() { v += 1; v -= 1 }",
         "plusAssign(this: A, Int); minus(this: A, Int)"},
        {"subscripts",
         "object X { operator fun get(i: Int) = 1\n operator fun set(i: Int, v: Int) {} }\n"
         "fun t() { X[0] = 1\n X[0] += 1 }",
         "X.set(Int, Int); X.get(Int); X.set(Int, Int)"},
        {"contains and compareTo",
         "object X { operator fun contains(i: Int) = true\n operator fun compareTo(i: Int) = 0 }\n"
         "fun t() { 1 !in X; X < 1 }",
         "X.contains(Int); X.compareTo(Int)"},
        {"invoke",
         "class X private constructor() { companion object { operator fun invoke(i: Int) = B() } }\nfun t() { X(1).b() "
         "}",
         "X.Companion.invoke(Int); B.b()"},
        {"a property that holds a function",
         "val g: A.((B) -> Unit) -> B = TODO()\nval v = A()\nfun t() { v.g { it.b() }.f() }", "B.b(); B.f()"},
        {"a local value, and one of a class",
         "object X { operator fun invoke() = B() }\nval x = X\nfun t() { val g = { A() }; g().a(); x().b() }",
         "A.A(); A.a(); X.invoke(); B.b()"},
        {"a loop",
         "object X { operator fun iterator() = this\n operator fun hasNext() = true\n operator fun next() = B() }\n"
         "fun t() { for (x in X) x.b() }",
         "X.iterator(); X.hasNext(); X.next(); B.b()"},
        {"accessors", "var A.v: Int get() = 1\n set(x) {}\nval x = A()\nfun t() { x.v = x.v }", "v; v"},
        {"references", "fun g(x: Int) {}\nfun g(x: A) {}\nfun h(f: (A) -> Any) {}\nfun t() { h(::g); h(A::f); ::B }",
         "h((A) -> Any); g(A); h((A) -> Any); A.f(); B.B()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(kotlin_calls, run_constructors_and_initializers)
{
    g_autoptr(Project) project = PROJECT({"T.kt", "fun g() = 1\n"
                                                  "open class S(val x: Int = g())\n"
                                                  "class T(y: Int) : S(y) { val z = g(); constructor() : this(1) }\n"
                                                  "object O : S() { init { g() } }\n"
                                                  "enum class E(x: Int) { X(g()) }"});

    cr_expect_str_eq(project_calls(project),
                     "S.S(Int) -> g(); T.T(Int) -> T.initializer; T.T(Int) -> S.S(Int); T.initializer -> g(); "
                     "T.T() -> T.T(Int); O.O() -> O.initializer; O.O() -> S.S(Int); O.initializer -> g(); "
                     "E.static initializer -> E.E(Int); E.static initializer -> g(); O.static initializer -> O.O()",
                     "%s", project_calls(project));
}

Test(kotlin_calls, pass_through_what_by_implies)
{
    g_autoptr(Project) project = PROJECT({"T.kt", "interface I<T> { fun f(x: T): T; fun g() }\n"
                                                  "class X(val i: I<X>) : I<X> by i { override fun g() {} }\n"
                                                  "fun t(x: X) = x.f(x).g()"});

    cr_expect_str_eq(project_calls(project), "X.X(I) -> X.initializer; t(X) -> X.f(X); t(X) -> X.g(); X.f(X) -> I.f(T)",
                     "%s", project_calls(project));
}

Test(kotlin_calls, reach_every_actual)
{
    g_autoptr(Project) project =
        PROJECT({"src/commonMain/T.kt", "expect class X { fun f() }\nexpect val v: Int\nfun t(x: X) { x.f(); v }"},
                {"src/iosMain/T.kt", "actual class X { actual fun f() {} }\nactual val v get() = 1"},
                {"src/jvmMain/T.kt", "actual class X { actual fun f() {} }\nactual val v = 1"});

    cr_expect_str_eq(project_calls(project), "X.f() -> X.f(); X.f() -> X.f(); t(X) -> X.f(); t(X) -> v; v -> v", "%s",
                     project_calls(project));
}

Test(kotlin_calls, find_overrides)
{
    g_autoptr(Project) project = PROJECT(
        {"T.kt", "interface I<T> { val v: Int; fun f(x: T); fun f(x: T, y: Int) }\n"
                 "class X : I<Int> { override val v get() = 1; override fun f(x: Int) {}; fun f(x: String) {} }"});

    cr_expect_str_eq(project_overrides(project), "X.v -> I.v; X.f(Int) -> I.f(T)", "%s", project_overrides(project));
}
