#include "tests/support/parsing.h"
#include "tests/support/timeout.h"

#include <criterion/criterion.h>

Test(java_declaration, reads_files)
{
    static const TreeCase cases[] = {
        {"imports", "@A package a.b; import c.D; import static e.F.*; import module g.h;",
         "(package a.b) (import c.D) (import/3 e.F) (import/4 g.h)"},
        {"a class", "public non-sealed class A<T extends B & C> extends D<T>.E implements F permits G {}",
         "(type A [public] (generic T :B :C) (supertype (named/1 E (named D :T))) (supertype/1 :F))"},
        {"an enum", "enum A { B(c) {}, @D E, ; }",
         "(type/3 A (case B (new c (type))) (case E (attribute D :D) (new)))"},
        {"a record", "record A(int... b) { A {} }",
         "(type/4 A (parameter/1 b :int) (method/1 <init> [compact] (block)))"},
        {"an annotation", "@interface A { int b() default c; }", "(type/5 A (method b :int c))"},
        {"a compact file", "import a.B; void main() {} class C {}",
         "(import a.B) (type test (method main :void (block)) (type C) [final implicit])"},
        {"a module", "import a.B; open module c.d { requires e; }", ""},
    };
    expect_trees(LANGUAGE_JAVA, "", "", NODE_FILE, cases, COUNT_OF(cases));
}

Test(java_declaration, reads_members)
{
    static const TreeCase cases[] = {
        {"without bodies", "A(); void b();", "(method/1 <init>) (method b :void)"},
        {"initializers", "{} static {}", "(method/5 (block)) (method/5 [static] (block))"},
        {"a signature", "<T> int b(A this, T @C [] d)[] throws E {}",
         "(method b (generic T) (array-of :int) (parameter d (array-of :T)) (throws :E) (block))"},
        {"annotations' values", "@B(c = {@D(E.class)}) int f;",
         "(variable f (attribute B :B (labeled c (array (opaque :D (member class E))))) :int)"},
        {"an error costs one member", "b(); int c;",
         "(variable c :int) ! 1:12: expected a name, found `(`; skipped 1 line"},
    };
    expect_trees(LANGUAGE_JAVA, "class A { ", " }", NODE_TYPE, cases, COUNT_OF(cases));
}

Test(java_declaration, a_lost_bracket_costs_only_its_member)
{
    static const char source[] = "class A {\n"
                                 "    void first() { a(); }\n"
                                 "    int[] faulty(int[] b,\n"
                                 "                 int c) {\n"
                                 "        int[] d = {1,\n"
                                 "                   b[0]};\n"
                                 "        if (c > 0) {\n"
                                 "            e(() -> {\n"
                                 "                f(g(c));\n"
                                 "            });\n"
                                 "        } else {\n"
                                 "            h(new I() { void j() {} });\n"
                                 "        }\n"
                                 "    }\n"
                                 "    void last() { z(); }\n"
                                 "}\n";

    for (const char *at = strstr(source, "int[] faulty"); at < strstr(source, "void last"); at++) {
        if (!strchr("()[]{}", *at))
            continue;
        g_autofree char *damaged = g_strdup_printf("%.*s%s", (int)(at - source), source, at + 1);
        g_autofree char *tree = dump_source(LANGUAGE_JAVA, damaged, NODE_TYPE, NULL);
        cr_expect(g_str_has_prefix(tree, "(method first :void (block (call a)))") &&
                      strstr(tree, " (method last :void (block (call z))) ! "),
                  "%s\ngave %s", damaged, tree);
    }
}

Test(java_declaration, deep_input_is_cut_off_quickly, .timeout = TEST_TIMEOUT_SECONDS)
{
    static const struct {
        const char *opening, *closing;
    } cases[] = {{"(", ")"},   {"{", "}"}, {"(", ""},     {"", "}"},  {"a<", ">"},
                 {"a < ", ""}, {"-", ""},  {"a -> ", ""}, {"(a)", ""}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(GString) source = g_string_new("class A {\n  void f() {\n    ");
        for (int level = 0; level < 200000; level++)
            g_string_append(source, cases[i].opening);
        g_string_append(source, "a");
        for (int level = 0; level < 200000; level++)
            g_string_append(source, cases[i].closing);
        g_string_append(source, " b;\n  }\n}\n");
        g_autofree char *problems = dump_source(LANGUAGE_JAVA, source->str, NODE_PACKAGE, NULL);
        cr_expect(g_str_has_prefix(problems, " ! "), "nothing was said of `%s`", cases[i].opening);
    }
}
