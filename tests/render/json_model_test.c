#include "tests/support/json.h"
#include "tests/support/timeout.h"

#include <criterion/criterion.h>

TestSuite(json_model, .timeout = TEST_TIMEOUT_SECONDS);

static const char SHOP[] = "package a;\n"
                           "public class Shop implements Runnable {\n"
                           "    public void run() { pay(); pay();\n"
                           "        pay(); Runnable r = Shop::pay; }\n"
                           "    private static void pay() {}\n"
                           "    void idle() { nowhere().vanish(); }\n"
                           "}\n";

Test(json_model, has_the_documented_rows)
{
    static const struct {
        const char *table, *keys, *rows;
    } cases[] = {
        {"types", "id name kind file line access", "a.Shop Shop class Shop.java 2 public"},
        {"inherits", "from to kind file line", "a.Shop java.lang.Runnable implements Shop.java 2"},
        {"methods", "type name line access static",
         "a.Shop run() 3 public -; a.Shop pay() 5 private true; a.Shop idle() 6 package -"},
        {"overrides", "from to", "a.Shop.run() java.lang.Runnable.run()"},
    };
    g_autoptr(Sandbox) sandbox = sandbox_new();

    sandbox_write(sandbox, "Shop.java", SHOP);
    g_autoptr(json_t) model = model_of_run(sandbox_run(sandbox, ". -t json"));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *rows = model_columns(sandbox, model, cases[i].table, cases[i].keys, true);
        cr_expect_str_eq(rows, cases[i].rows, "%s: got %s", cases[i].table, rows);
    }
    EXPECT_CONTAINS(model_columns(sandbox, model, "types", "name file", false), "Runnable null");
    EXPECT_CONTAINS(model_columns(sandbox, model, "methods", "name implicit", false), "Shop() true");
    EXPECT_CONTAINS(model_columns(sandbox, model, "methods", "type kind", false), "null unresolved");
    EXPECT_CONTAINS(model_columns(sandbox, model, "calls", "from to line kind certainty", false),
                    "a.Shop.run() a.Shop.pay() 3 call exact; a.Shop.run() a.Shop.pay() 4 call exact; "
                    "a.Shop.run() a.Shop.pay() 4 reference exact");
}

Test(json_model, honours_filters)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();

    sandbox_write(sandbox, "Shop.java", SHOP);
    g_autoptr(json_t) model = model_of_run(sandbox_run(sandbox, ". -t json -s run"));
    cr_expect_str_eq(model_columns(sandbox, model, "methods", "name", true), "run(); pay()");
    cr_expect_str_eq(model_columns(sandbox, model, "types", "name", true), "Shop", "an owner comes along");
}

Test(json_model, marks_what_rules_keep)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();

    sandbox_write(sandbox, "Shop.java", SHOP);
    sandbox_write(sandbox, "rules.pro", "-keep class a.Shop { void run(); }");
    g_autoptr(json_t) model = model_of_run(sandbox_run(sandbox, ". -t json"));
    cr_expect_str_eq(model_columns(sandbox, model, "methods", "name kept keep rule", true),
                     "run() true kept rules.pro:1; pay() false reachable -; idle() false unused -");
}

Test(json_model, has_context_only_as_far_as_it_is_referred_to)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();

    sandbox_write(sandbox, "A.java", "class A { void f(B b) { b.used(); } }");
    sandbox_write(sandbox, "B.java", "class B extends C { void used() { idle(); } void idle() {} } class C {}");
    g_autoptr(json_t) model = model_of_run(sandbox_run(sandbox, "A.java -t json"));
    cr_expect_str_eq(model_columns(sandbox, model, "methods", "id", true), "A.f(B); B.used()");
    cr_expect_str_eq(model_columns(sandbox, model, "types", "id", true), "A; B");
}

Test(json_model, writes_a_repeated_call_once_across_batches)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_autoptr(GString) source = g_string_new("class A { void f() {");

    for (int i = 0; i < 5000; i++)
        g_string_append(source, i == 2500 ? "\nf();" : "f();");
    sandbox_write(sandbox, "A.java", g_string_append(source, "} }")->str);
    g_autoptr(json_t) model = model_of_run(sandbox_run(sandbox, ". -t json -j 3"));
    cr_expect_str_eq(model_columns(sandbox, model, "calls", "line", false), "1; 2");
}

Test(json_model, is_the_same_for_any_number_of_jobs)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();

    sandbox_copy(sandbox, "samples", ".");
    sandbox_shell(sandbox, "for i in $(seq 3000); do echo \"class A$i { void f(A1 a) { a.f(a); } }\"; done >A.java");
    const Run one = sandbox_run(sandbox, ". -t json -j 1");
    const Run many = sandbox_run(sandbox, ". -t json -j 8");

    json_decref(model_of_run(many));
    cr_expect(strcmp(one.out, many.out) == 0);
    cr_expect_str_eq(one.err, many.err);
}
