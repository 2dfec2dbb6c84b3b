#include "tests/support/project.h"

#include <criterion/criterion.h>

/* The source declares a class T with a method `t()`. */
typedef struct {
    const char *why, *source, *callees;
} CallCase;

static const char shared_types[] =
    "package p;"
    "public class A { public void a() {} public static void s() {} public static A one; }";

static void expect_callees(const CallCase *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *source =
            g_strconcat("import java.util.*; import java.util.function.*;", cases[i].source, NULL);
        g_autoptr(Project) project = PROJECT({"T.java", source}, {"p/A.java", shared_types});
        const char *callees = project_callees(project, "T.t()");
        cr_expect_str_eq(callees, cases[i].callees, "%s: gave %s", cases[i].why, callees);
        cr_expect_str_empty(project_warnings(project), "%s: %s", cases[i].why, project_warnings(project));
    }
}

Test(java_calls, follow_scopes_and_imports)
{
    static const CallCase cases[] = {
        {"a local hides a field until its block ends",
         "class B { void a() {} } class T { p.A x; void t() { { B x = null; x.a(); } x.a(); } }", "B.a(); A.a()"},
        {"a single import", "import p.A; class T { void t() { A.s(); } }", "A.s()"},
        {"the file's class hides one on demand",
         "import p.*; class A { static void s(int... i) {} } class T { void t() { A.s(); } }", "A.s(int...)"},
        {"static imports", "import static p.A.s; import static p.A.*; class T { void t() { s(); one.a(); } }",
         "A.s(); A.a()"},
        {"a variable of an earlier case",
         "class T { void t() { switch (1) { case 0: p.A x; case 1: x = null; x.a(); } } }", "A.a()"},
        {"an inherited member type",
         "class B { static class N { static void n() {} } } class T extends B { void t() { N.n(); } }", "B.N.n()"},
        {"an inner class", "class T { class I { void i() {} } void t() { this.new I().i(); } }", "T.I.I(); T.I.i()"},
        {"a local class", "class T { void t() { class L { void l() {} } new L().l(); } }", "T.L.L(); T.L.l()"},
        {"an anonymous class's own method", "class T { void t() { new p.A() { void own() {} }.own(); } }",
         "A.A(); T.anonymous A.own()"},
        {"a negated pattern binds after its branch",
         "class B { void a() {} } class T { B x; Object o; void t() { if (!(o instanceof p.A x)) { x.a(); return; } "
         "x.a(); } }",
         "B.a(); A.a()"},
        {"a pattern lasts if the other branch leaves",
         "class B { void a() {} } class T { B x; Object o; void t() { if (o instanceof p.A x) {} else { x.a(); return; "
         "} x.a(); } }",
         "B.a(); A.a()"},
        {"a negated pattern binds after its loop",
         "class B { void a() {} } class T { B x; Object o; void t() { while (!(o instanceof p.A x)) x.a(); x.a(); } }",
         "B.a(); A.a()"},
        {"a resource ends before finally",
         "class B { void a() {} } class T { B x; Object o; void t() { try (p.A x = null) { x.a(); } finally { x.a(); } "
         "} }",
         "A.a(); B.a()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(java_calls, choose_overloads)
{
    static const CallCase cases[] = {
        {"widening before boxing", "class T { void f(long x) {} void f(Integer x) {} void t() { f(1); } }",
         "T.f(long)"},
        {"boxing before varargs", "class T { void f(int... x) {} void f(Object x) {} void t() { f(1); f(); } }",
         "T.f(Object); T.f(int...)"},
        {"the most specific", "class T { void f(Object x) {} void f(String x) {} void t() { f(null); f(this); } }",
         "T.f(String); T.f(Object)"},
        {"numeric promotion", "class T { void f(char x) {} void f(int x) {} void t() { f('a'); f('a' + 1); } }",
         "T.f(char); T.f(int)"},
        {"a constant takes the narrow type of the other branch",
         "class T { void f(char x) {} void f(int x) {} void t() { int i = 1; f(i > 0 ? 'a' : 0); f(i > 0 ? 'a' : i); } "
         "}",
         "T.f(char); T.f(int)"},
        {"a lambda's shape",
         "class T { void f(Runnable r) {} void f(Supplier<T> s) {} void t() { f(() -> {}); f(() -> this); } }",
         "T.f(Runnable); T.f(Supplier)"},
        {"an unknown class is itself, however it was imported",
         "import q.*; class T { void f(p.A x) {} void f(q.Doc x) {} void f(q.Other x) {} Doc d; void t() { f(d); } }",
         "T.f(Doc)"},
        {"a reference to a library's method by its arity",
         "class T { void f(Consumer<T> c) {} void f(Runnable r) {} Runnable r; void t() { f(r::run); } }",
         "T.f(Runnable); Runnable.run()"},
        {"of two equal inherited methods, the more basic",
         "interface Sized { int size(); } interface L extends List<T>, Sized {} class T { L l; void t() { l.size(); } "
         "}",
         "Sized.size()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(java_calls, carry_types_through_generics)
{
    static const CallCase cases[] = {
        {"a generic class", "class B<X> { X x; } class T extends B<p.A> { void t() { x.a(); } }", "A.a()"},
        {"a generic method", "class T { <X> X id(X x) { return x; } void t() { id(p.A.one).a(); } }", "T.id(X); A.a()"},
        {"a bound", "class T<X extends p.A & Runnable> { X x; void t() { x.a(); x.run(); } }", "A.a(); Runnable.run()"},
        {"a wildcard and var", "class T { List<? extends p.A> l; void t() { for (var x : l) x.a(); } }", "A.a()"},
        {"a lambda's parameter and result", "class T { Optional<T> o; p.A a; void t() { o.map(x -> x.a).get().a(); } }",
         "Optional.map(Function); Optional.get(); A.a()"},
        {"method references", "class T { void t() { Consumer<p.A> c = p.A::a; Supplier<T> s = T::new; } }",
         "A.a(); T.T()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(java_calls, know_enums_records_and_patterns)
{
    static const CallCase cases[] = {
        {"an enum", "enum E { X; void e() {} } class T { void t() { E.values()[0].e(); } }", "E.values(); E.e()"},
        {"a record", "record R(p.A a) {} class T { void t() { new R(null).a().a(); } }", "R.R(A); R.a(); A.a()"},
        {"instanceof", "class T { Object o; void t() { if (!(o instanceof p.A x)) return; x.a(); } }", "A.a()"},
        {"a record pattern", "record R(p.A a) {} class T { R r; void t() { switch (r) { case R(var x) -> x.a(); } } }",
         "A.a()"},
        {"a result that only its bound decides",
         "class B { void a() {} } class T { <V extends p.A> V find(int id) {} void t() { find(1).a(); var v = find(2); "
         "v.a(); } }",
         "T.find(int); A.a(); T.find(int); A.a()"},
        {"a bound within the result",
         "class B { void a() {} } class T { <V extends p.A> V[] all() {} void t() { var v = all(); v[0].a(); } }",
         "T.all(); A.a()"},
        {"Android's containers",
         "class B { void a() {} } class T { android.util.SparseArray<android.util.Pair<B, p.A>> s; void t() { "
         "s.get(0).second.a(); } }",
         "SparseArray.get(int); A.a()"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(java_calls, chain_constructors)
{
    g_autoptr(Project) project = PROJECT({"C.java", "class B { B() {} B(int i) {} }"
                                                    "class C extends B { Object o = new Object();"
                                                    "  C() { this(1); } C(int i) { super(i); } C(char c) {} }"});

    cr_expect_str_eq(project_callees(project, "C.C()"), "C.C(int)");
    cr_expect_str_eq(project_callees(project, "C.C(int)"), "C.initializer; B.B(int)");
    cr_expect_str_eq(project_callees(project, "C.C(char)"), "B.B(); C.initializer");
}

static bool has_use(const Project *project, const char *from, const char *to)
{
    FOR_EACH (use, &project->graph->uses)
        if (use->from == project_symbol(project, from) && use->to == project_symbol(project, to))
            return true;
    return false;
}

Test(java_calls, annotations_use_their_elements_and_defaults)
{
    g_autoptr(Project) project = PROJECT({"N.java", "enum E { X } @interface N { E value() default E.X; int other(); }"
                                                    "@N(E.X) class A {} @N(other = 1) class B {}"});

    cr_expect(has_use(project, "N.value()", "E.X"));
    cr_expect(has_use(project, "A", "N.value()"));
    cr_expect(has_use(project, "B", "N.other()"));
    cr_expect_not(has_use(project, "B", "N.value()"));
}

Test(java_calls, reach_what_lombok_generates)
{
    static const CallCase cases[] = {
        {"accessors",
         "import lombok.*; @Data class D { p.A a; boolean isOn; } class T { D d; void t() { d.getA().a(); "
         "d.setOn(d.isOn()); } }",
         "D.getA(); A.a(); D.setOn(boolean); D.isOn()"},
        {"a written one wins",
         "import lombok.*; @Getter class D { int a; p.A getA() { return null; } } class T { D d; void t() { "
         "d.getA().a(); } }",
         "D.getA(); A.a()"},
        {"not without Lombok", "@Getter class D { p.A a; } class T { D d; void t() { d.getA().x(); } }", "D.getA; x??"},
        {"fluent chains",
         "import lombok.*; @Setter @Accessors(fluent = true) class D { int a, b; } class T { D d; void t() { "
         "d.a(1).b(2); } }",
         "D.a(int); D.b(int)"},
        {"constructors",
         "import lombok.*; @NoArgsConstructor @RequiredArgsConstructor(staticName = \"of\") @AllArgsConstructor"
         " class D { final int a; char b; } class T { void t() { new D(); D.of(1); new D(1, 'b'); } }",
         "D.D(); D.of(int); D.D(int, char)"},
        {"a value", "@lombok.Value @lombok.With class D { int a; } class T { void t() { new D(1).withA(2).getA(); } }",
         "D.D(int); D.withA(int); D.getA()"},
        {"a builder and val",
         "import lombok.*; @Builder class D { int a; @Singular List<T> entries; void d() {} }"
         "class T { void t() { val b = D.builder(); b.a(1).entry(this).build().d(); } }",
         "D.builder(); D.DBuilder.a(int); D.DBuilder.entry(T); D.DBuilder.build(); D.d()"},
        {"a builder that is partly written",
         "import lombok.*; class D { @Builder D(int a) {} static class DBuilder { DBuilder own() { return this; } } }"
         "class T { void t() { D.builder().own().a(1); } }",
         "D.builder(); D.DBuilder.own(); D.DBuilder.a(int)"},
        {"an inherited builder",
         "import lombok.experimental.*; @SuperBuilder class B { int a; } @SuperBuilder class D extends B { int b; void "
         "d() {} }"
         "class T { void t() { D.builder().a(1).b(2).build().d(); } }",
         "D.builder(); B.BBuilder.a(int); D.DBuilder.b(int); D.DBuilder.build(); D.d()"},
        {"a logger", "import lombok.extern.slf4j.Slf4j; @Slf4j class T { void t() { log.info(\"\"); } }",
         "Logger.info"},
    };
    expect_callees(cases, COUNT_OF(cases));
}
