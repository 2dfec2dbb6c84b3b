/* What `unused` knows about Kotlin and its frameworks. */
#include "tests/support/questions.h"

#include <criterion/criterion.h>

typedef struct {
    const char *why, *source;
    const char *findings; /* what follows `unused ` on each line, joined by commas */
    const char *java;     /* J.java, or NULL */
} UnusedCase;

static void expect_findings(const UnusedCase *cases, size_t count)
{
    for (const UnusedCase *item = cases; item < cases + count; item++) {
        g_autoptr(Sandbox) sandbox = sandbox_new();

        sandbox_write(sandbox, "A.kt", item->source);
        if (item->java)
            sandbox_write(sandbox, "J.java", item->java);
        const Run run =
            sandbox_shell(sandbox, "$DRAFTER -q unused | sed -n 's/.*: unused //p' | paste -sd, - | tr -d '\\n'");
        cr_expect_str_eq(run.out, item->findings, "%s: %s%s", item->why, run.out, run.err);
    }
}

Test(kotlin_unused, the_language)
{
    static const UnusedCase cases[] = {
        {"functions", "fun main() = a()\nfun a() {}\nfun b() {}", "function b()"},
        {"main in an object", "object A { @JvmStatic fun main(a: Array<String>) {}\n fun b() {} }", "method A.b()"},
        {"properties", "val a get() = 1\nval b get() = 2\nfun main() { a }", "property b"},
        {"a top-level value", "val a = f()\nfun f() = 1\nfun main() {}", ""},
        {"a companion", "class A { companion object { fun f() {} } }\nfun main() { A() }", "method A.Companion.f()"},
        {"constructors",
         "class A(val a: Int) { constructor() : this(1)\n constructor(b: Int, c: Int) : this(2) }\n"
         "fun main() { listOf<A>() }",
         "constructor A.A(Int, Int)"},
        {"only an override is called back",
         "class A : Unknown() { override fun f() {}\n fun g() {} }\nfun main() { A() }", "method A.g()"},
        {"an overriding property",
         "interface I { val a: Int }\nclass A : I { override val a get() = 1 }\n"
         "fun f(i: I) = i.a\nfun main() { f(A()) }",
         ""},
        {"an unknown receiver",
         "fun Unknown.f() {}\nval Unknown.a get() = 1\nfun main() { unknown().f(); unknown().a }", ""},
        {"an operator of an unknown value",
         "class A { operator fun get(i: Int) = 1\n fun plus(a: A) = a }\n"
         "fun main() { unknown(A())[0] }",
         "method A.plus(A)"},
        {"a delegate", "class D { operator fun getValue(a: Any?, b: Any?) = 1 }\nfun main() { val a by unknown(D()) }",
         ""},
        {"a getter from Java", "class A { val a get() = 1\n val b get() = 2 }\nfun main() { J.f(A()) }", "property A.b",
         "class J { static void f(A a) { Unknown.of(a).getA(); } }"},
        {"Java's getter as a property", "fun main() { unknown(J()).a }", "method J.getB()",
         "class J { int getA() { return 1; } int getB() { return 2; } }"},
    };
    expect_findings(cases, COUNT_OF(cases));
}

Test(kotlin_unused, frameworks)
{
    static const UnusedCase cases[] = {
        {"previews",
         "@Preview annotation class Themes\n@Themes @Composable private fun A() = B()\n@Composable fun B() {}\n"
         "@Preview @Composable fun C() {}\n@Composable fun D() {}\nfun main() {}",
         "function D()"},
        {"an injected class must be asked for",
         "class A @Inject constructor(b: B)\nclass B @Inject constructor()\n"
         "class C @Inject constructor()\n@HiltAndroidApp class App { @Inject lateinit var a: A }\nfun main() {}",
         "class C"},
        {"Dagger's modules", "class A\n@Module object M { @Provides fun a() = A()\n fun b() {} }\nfun main() {}",
         "method M.b()"},
        {"an injected method", "class A { @Inject fun start() {} }\nfun main() { A() }", ""},
        {"Koin", "class A\nclass B\nclass C\nval app = module { single { A() }\n factoryOf(::B) }\nfun main() {}",
         "class C"},
        {"Room",
         "@Dao interface D { @Query(\"\") fun a()\n @Query(\"\") fun b() }\n@Entity class E\n@Entity class F\n"
         "class C { @TypeConverter fun c(i: Int) = i }\n"
         "@Database(entities = [E::class]) @TypeConverters(C::class) abstract class Db { abstract fun d(): D }\n"
         "fun f(db: Db) = db.d().a()\nfun main() { f(unknown()) }",
         "method D.b(),class F"},
        {"a server's route", "interface I { @GET fun a() }\nclass A : I { override fun a() {} }\nfun main() { A() }",
         ""},
        {"serialization",
         "@Serializable sealed class S\n@Serializable class A : S()\n@Serializable class B\n"
         "fun main() { decode<S>() }",
         "class B"},
    };
    expect_findings(cases, COUNT_OF(cases));
}

Test(kotlin_unused, swift_may_use_what_is_multiplatform)
{
    g_autoptr(Sandbox) sandbox =
        sandbox_of("== build.gradle.kts\n== src/iosMain/kotlin/A.kt\nfun makeView() {}\nfun spare() {}\n"
                   "== src/androidMain/kotlin/B.kt\nfun main() {}\nfun start() {}\n"
                   "== ios/main.swift\nimport Shared\nAKt.makeView()\nBKt.start()\n");

    EXPECT_ANSWERS(sandbox, {"unused", "src/androidMain/kotlin/B.kt:2: unused function start()\n"
                                       "src/iosMain/kotlin/A.kt:2: unused function spare()\n"});
}
