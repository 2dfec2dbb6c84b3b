#include "tests/support/parsing.h"
#include "tests/support/timeout.h"

#include <criterion/criterion.h>

static void expect_file(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_OBJC, "", "", NODE_FILE, cases, count);
}

static void expect_body(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_OBJC, "void f(void) {\n", "\n}", NODE_BLOCK, cases, count);
}

Test(objc_preprocessor, expands_macros)
{
    static const TreeCase cases[] = {
        {"an object", "#define A [b c]\nA;", "(call/3 c b)"},
        {"arguments, with commas in parentheses", "#define A(x, y) y(x)\nA(g(1, 2), h);",
         "(call h (call g (literal) (literal)))"},
        {"a name without arguments stays", "#define A(x) x\nA;", "A"},
        {"pasting", "#define A(x, y) [a set##x##y:1]\nA(B, 2); A(, C);",
         "(call/3 setB2: a (literal)) (call/3 setC: a (literal))"},
        {"stringifying", "#define A(x) f(@#x)\nA(name);", "(call f (literal/6 name))"},
        {"variadics", "#define A(x, ...) f(x, ##__VA_ARGS__)\nA(a); A(a, b, c);", "(call f a) (call f a b c)"},
        {"named variadics", "#define A(rest...) f(rest)\nA(a, b);", "(call f a b)"},
        {"an optional comma", "#define A(...) f(a __VA_OPT__(,) __VA_ARGS__)\nA(); A(b);", "(call f a) (call f a b)"},
        {"no recursion", "#define a(x) a(b(x))\n#define b(x) a(x)\na(c);", "(call a (call a c))"},
        {"a use inside its own argument", "#define A(x) f(x)\nA(A(b));", "(call f (call f b))"},
        {"an alias of another macro", "#define A(x) [x b]\n#define B A\nB(c);", "(call/3 b c)"},
        {"splices and comments", "#define A f(); \\\r\n /* x\n y */ g() // z\nA;", "(call f) (call g)"},
        {"an undefined macro", "#define A f()\n#undef A\nA;", "A"},
        {"the definition that keeps its arguments", "#if X\n#define A(x)\n#else\n#define A(x) f(x)\n#endif\nA([b c]);",
         "(call f (call/3 c b))"},
        {"the definition that calls something",
         "#if X\n#define A() do { } while (0)\n#else\n#define A() [b c]\n#endif\nA();", "(call/3 c b)"},
        {"a pair from one branch",
         "#if X\n#define A(x) for (a in x) {\n#define B(x) }\n#else\n#define A(x) { {\n#define B(x) } f(x); }\n#endif\n"
         "A(b) g(); B(b)",
         "(for-each a b (block (call g)))"},
        {"the definition of the open branch", "#if X\n#define A f()\n#else\n#define A g()\nA;\n#endif", "(call g)"},
        {"keywords keep their meaning",
         "#define nullable 1\n#define NS_DURING 2\nnullable A *a; NS_DURING NS_ENDHANDLER",
         "(variable a (pointer :A)) (block (block))"},
        {"GNUstep's end of a dealloc", "DEALLOC", "(call/3 dealloc (super))"},
        {"customary macros yield", "#define RELEASE(x) [x drop]\nRELEASE(a); RETAIN(b);", "(call/3 drop a) b"},
    };
    expect_body(cases, COUNT_OF(cases));
}

Test(objc_preprocessor, marks_what_a_macro_declares)
{
    static const TreeCase cases[] = {
        {"the body spells the name", "#define A(x) void get##x(void); void b(void); void x(void);\nA(c)",
         "(method getc [implicit] :void) (method b [implicit] :void) (method c :void)"},
        {"an exported method", "@implementation A RCT_EXPORT_METHOD(b:(int)c) { } @end",
         "(type A [implementation] (method b: (parameter c :int) (attribute used) :void (block)))"},
    };
    expect_file(cases, COUNT_OF(cases));
}

Test(objc_preprocessor, keeps_the_branches_that_may_be_compiled)
{
    static const TreeCase cases[] = {
        {"all platforms", "#if A\nint a;\n#elif B\nint b;\n#else\nint c;\n#endif",
         "(variable a :int) (variable b :int) (variable c :int)"},
        {"what is never compiled", "#if 0\nit's { not code\n#if 1\nint a;\n#endif\n#else\nint b;\n#endif",
         "(variable b :int)"},
        {"what follows a sure branch", "#if 1\nint a;\n#else\nint b;\n#endif", "(variable a :int)"},
        {"prose in a directive", "#pragma mark - it's\n#warning \"a\nint a;", "(variable a :int)"},
        {"unbalanced braces", "void f(void) {\n#if A\nif (a()) {\n#else\nif (b()) {\n#endif\n} }\nint c;",
         "(method f :void (block (if (call a) (block)))) (method f :void (block (if (call b) (block)))) "
         "(variable c :int)"},
        {"inside a message", "id x = [a\n#if A\nb:1\n#else\nc:2\n#endif\n];",
         "(variable x :id (call/3 b: a (literal))) (variable x :id (call/3 c: a (literal)))"},
        {"a fork inside a fork", "int x =\n#if A\n#if B\na()\n#else\nb()\n#endif\n#else\nc()\n#endif\n;",
         "(variable x :int (call a)) (variable x :int (call b)) (variable x :int (call c))"},
        {"a closing brace without an #else",
         "void f(void) {\n#if A\nif (a) {\n#else\nb();\n#endif\n#if A\n}\n#endif\n}",
         "(method f :void (block (if a (block)))) (method f :void (block (call b)))"},
        {"a protocol or a category",
         "@protocol P\n#if A\n@optional\n#else\n@end\n@interface NSObject (P)\n#endif\n- (void)a;\n@end",
         "(type/1 P (method a [optional] :void))"},
        {"two heads for a class",
         "#if A\n@interface V : UIView\n#else\n@interface V : NSView\n#endif\n- (void)a;\n- (void)b;\n@end",
         "(type V (supertype :UIView) (method a :void)) (type V (supertype :NSView) (method a :void) (method b "
         ":void))"},
    };
    expect_file(cases, COUNT_OF(cases));
}

Test(objc_preprocessor, reports_broken_directives)
{
    static const TreeCase cases[] = {
        {"no #if", "#endif\nint a;", "(variable a :int) ! 1:1: ignored this #endif, which has no #if"},
        {"no #endif", "int a;\n#if 0\nint b;", "(variable a :int) ! 2:1: this #if has no #endif"},
        {"no name", "#define (a)\nint a;", "(variable a :int) ! 1:1: skipped a malformed #define"},
        {"a branch that fits nowhere", "void f(void) {\n#if A\na();\n#else\nb(); }\n#endif\n}",
         "(method f :void (block (call a))) ! 4:1: skipped this branch: its brackets do not fit the code around it"},
    };
    expect_file(cases, COUNT_OF(cases));
}

Test(objc_preprocessor, obeys_defines)
{
    static const char *const defines[] = {"A", "LEVEL=2", "NAME=c", NULL};
    g_autofree char *tree =
        dump_source(LANGUAGE_OBJC, "#ifndef A\nint a;\n#endif\n#if LEVEL >= 3\nint b;\n#else\nint NAME;\n#endif",
                    NODE_FILE, defines);

    cr_expect_str_eq(tree, "(variable c [implicit] :int)");
}

Test(objc_preprocessor, gives_up_on_a_macro_that_explodes, .timeout = TEST_TIMEOUT_SECONDS)
{
    g_autoptr(GString) source = g_string_new("#define M0 1 +\n");

    for (int level = 1; level <= 60; level++)
        g_string_append_printf(source, "#define M%d M%d M%d\n", level, level - 1, level - 1);
    g_string_append(source, "int a = M60;\nint b = M1 1;");

    g_autofree char *tree = dump_source(LANGUAGE_OBJC, source->str, NODE_FILE, NULL);
    cr_expect_str_eq(tree, "(variable a :int M60) (variable b :int (binary + (binary + (literal) (literal)) (literal)))"
                           " ! 62:9: the macro `M60` is too large to expand");
}
