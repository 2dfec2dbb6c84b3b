#include "tests/support/project.h"

#include <criterion/criterion.h>

typedef struct {
    const char *why, *declarations, *code, *callees;
} BridgeCase;

Test(kotlin_java, kotlin_calls_java)
{
    static const BridgeCase cases[] = {
        {"a getter", "J getNext() { return this; } void j() {}", "j.next.j()", "J.getNext(); J.j()"},
        {"a setter", "int getURL() { return 0; } void setURL(int x) {}", "j.url = 1\n j.url += 1",
         "J.setURL(int); J.getURL(); J.setURL(int)"},
        {"a test", "boolean isOn() { return true; } void setOn(boolean b) {}", "j.isOn = !j.isOn",
         "J.setOn(boolean); J.isOn()"},
        {"a field comes first", "J x; J getX() { return x; } void j() {}", "j.x.j()", "J.j()"},
        {"statics", "static J make() { return null; } static class N { N(int x) {} }", "J.make(); J.N(1)",
         "J.make(); J.N.N(int)"},
        {"primitives and null", "void f(int x) {} void f(long x) {} void f(String x) {}", "j.f(1); j.f(1L); j.f(null)",
         "J.f(int); J.f(long); J.f(String)"},
        {"a lambda for an interface", "interface L { void on(J j); } void add(L l) {} void j() {}",
         "j.add { it.j() }; J.L { it.j() }", "J.add(L); J.j(); J.j()"},
        {"collections and arrays", "java.util.List<J> all; J[] some; void j() {}", "j.all[0].j(); j.some[0].j()",
         "J.j(); J.j()"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *java = g_strdup_printf("class J { %s }", cases[i].declarations);
        g_autofree char *kotlin = g_strdup_printf("fun t(j: J) { %s }", cases[i].code);
        g_autoptr(Project) project = PROJECT({"J.java", java}, {"T.kt", kotlin});
        const char *callees = project_callees(project, "t(J)");
        cr_expect_str_eq(callees, cases[i].callees, "%s: gave %s", cases[i].why, callees);
    }
}

Test(kotlin_java, java_calls_kotlin)
{
    static const BridgeCase cases[] = {
        {"the file's class", "class K\nfun K.f() {}\nval v get() = 1", "My_fileKt.f(k); My_fileKt.getV();",
         "f(this: K); v"},
        {"under another name", "@file:JvmName(\"Tools\")\nclass K\n@JvmName(\"g\") fun f() {}", "Tools.g();", "f()"},
        {"under the name of an alias", "@file:JvmName(\"Tools\")\nclass K\ntypealias Tools = K\nfun f() {}",
         "Tools.f();", "f()"},
        {"accessors", "class K(val next: K) { var isOn get() = true\n set(x) {}\n fun k() {} }",
         "k.getNext().k(); k.setOn(k.isOn());", "K.k(); K.isOn; K.isOn"},
        {"a renamed getter", "class K { @get:JvmName(\"size\") val n get() = 1 }", "k.size();", "K.n"},
        {"an object", "object K { fun f() {} }", "K.INSTANCE.f();", "K.f()"},
        {"a companion",
         "class K { fun k() {}\n companion object { @JvmField val ONE = K()\n fun f() {}\n @JvmStatic fun g() {} } }",
         "K.Companion.f(); K.g(); K.ONE.k();", "K.Companion.f(); K.Companion.g(); K.k()"},
        {"overloads", "class K @JvmOverloads constructor(x: Int = 0, y: String, z: Int = 0)",
         "new K(\"\"); new K(1, \"\");", "K.K(Int, String, Int); K.K(Int, String, Int)"},
        {"a function type", "class K { fun f(g: (K) -> K) {}\n fun k() = this }", "k.f(x -> x.k());",
         "K.f((K) -> K); K.k()"},
        {"a function's result", "class K { val g: (Int) -> K = { this }\n fun k() {} }", "k.getG().invoke(1).k();",
         "invoke??; K.k()"},
        {"defaults for every parameter", "class K(x: Int = 0, y: Int = 0) { constructor(s: String) : this() }",
         "new K();", "K.K(Int, Int)"},
        {"beside a constructor with none", "class K(x: Int = 0) { constructor() : this(1) }", "new K();", "K.K()"},
        {"an enum's entries", "enum class K { A; fun k() {} }", "K.getEntries().get(0).k();", "List.get(int); K.k()"},
        {"functions that suspend",
         "class K { suspend fun f(x: Int) {}\n fun f(x: Int, s: String) {} }\nsuspend fun g() {}",
         "kotlin.coroutines.Continuation c = null; k.f(1, c); k.f(1, \"\"); My_fileKt.g(c);",
         "K.f(Int); K.f(Int, String); g()"},
        {"their overloads", "class K { @JvmOverloads suspend fun f(x: Int = 0, k: K) {} }",
         "k.f(k, null); k.f(1, k, null);", "K.f(Int, K); K.f(Int, K)"},
        {"a lambda that suspends",
         "class K { fun f(g: (K, K, K) -> K) {}\n fun f(g: suspend (K) -> K) {}\n fun k() = this }",
         "k.f((x, continuation) -> x.k());", "K.f((K) -> K); K.k()"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *java = g_strdup_printf("class T { void t(K k) { %s } }", cases[i].code);
        g_autoptr(Project) project = PROJECT({"my-file.kt", cases[i].declarations}, {"T.java", java});
        const char *callees = project_callees(project, "T.t(K)");
        cr_expect_str_eq(callees, cases[i].callees, "%s: gave %s", cases[i].why, callees);
    }
}

Test(kotlin_java, each_overrides_the_other)
{
    g_autoptr(Project) project =
        PROJECT({"J.java", "interface J { void f(int x, Integer y); }\n"
                           "class S extends K { public void g(long x) {} public int getV() { return 1; } }"},
                {"K.kt", "abstract class K : J { override fun f(x: Int, y: Int?) {}\n open fun g(x: Long) {}\n"
                         "abstract val v: Int }"});

    cr_expect_str_eq(project_overrides(project),
                     "S.g(long) -> K.g(Long); S.getV() -> K.v; K.f(Int, Int?) -> J.f(int, Integer)", "%s",
                     project_overrides(project));
}

Test(kotlin_java, java_overrides_a_function_that_suspends)
{
    g_autoptr(Project) project =
        PROJECT({"K.kt", "interface K { suspend fun f(x: Int) }\nclass L : K { override suspend fun f(x: Int) {} }"},
                {"J.java",
                 "import kotlin.coroutines.Continuation;\n"
                 "class J implements K { public Object f(int x, Continuation<? super kotlin.Unit> c) { return null; }\n"
                 "void f(int x, String s) {} }"});

    cr_expect_str_eq(project_overrides(project), "J.f(int, Continuation) -> K.f(Int); L.f(Int) -> K.f(Int)", "%s",
                     project_overrides(project));
}

Test(kotlin_java, a_function_may_have_the_name_of_its_files_class)
{
    g_autoptr(Project) project = PROJECT({"A.kt", "@file:JvmName(\"View\")\npackage p\nfun View() {}"},
                                         {"B.kt", "import p.View\nfun t(v: View) { View() }"});

    cr_expect_str_eq(project_callees(project, "t(View)"), "View()");
}
