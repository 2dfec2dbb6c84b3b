#include "tests/limits/hostile.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

#define BODY(code) "int h(int x);\n@implementation A\n- (A *)g { return self; }\n- (void)f:(int)x {\n" code "\n}\n@end"

Test(limits, objc_nesting)
{
    static const HostileCase cases[] = {
        {"parentheses", MANY, BODY("x = `(`1`)`;"), TOO_DEEP},
        {"messages", MANY, BODY("`[`self` g]`;"), TOO_DEEP},
        {"braces", MANY, BODY("`{``}`"), TOO_DEEP},
        {"blocks", MANY, BODY("`^{``};`"), TOO_DEEP},
        {"literals", MANY, BODY("x = `@[`@1`]`;"), TOO_DEEP},
        {"initializers", MANY, "int a[] = `{`1`}`;", TOO_DEEP},
        {"never closed", MANY, BODY("`([{`"), "expected a declaration"},
        {"never opened", MANY, BODY("`)]`"), "this `)` has no matching `(`"},
        {"type arguments", MANY, BODY("`A<`A` *>` *y;"), TOO_LONG},
        {"less than", MANY, BODY("x = `x < `x;"), TOO_LONG},
        {"angles", MANY, "@interface A `<`\n@end", "expected a declaration"},
        {"declarators", MANY, "int `(*`a`)(void)`;"},
        {"block types", MANY, "void f(`void (^)(`int`)`);", TOO_DEEP},
        {"calls", MANY, BODY("`h(`1`)`;"), TOO_DEEP},
        {"casts", MANY, BODY("x = `(A *)`x;"), TOO_DEEP},
        {"prefixes", MANY, BODY("x = `*`x;"), TOO_DEEP},
        {"conditionals", MANY, BODY("x = `x ? 1 : `x;"), TOO_DEEP},
        {"labels", MANY, BODY("`a$i: `h(1);")},
        {"structures", MANY, "`struct A$i {``} a;`", TOO_DEEP},
        {"namespaces", MANY, "`namespace a {``}`", TOO_DEEP},
        {"templates", MANY, "`template <`class T`> class U`;"},
    };
    hostile_expect("Big.mm", cases, COUNT_OF(cases));
}

Test(limits, objc_length)
{
    static const HostileCase cases[] = {
        {"a chain of calls", MANY, BODY("self`.g`;"), TOO_LONG},
        {"else if", MANY, BODY("`if (x == $i) h(1); else `h(2);"), TOO_LONG, .needs_many_frames = true},
        {"operands", MANY, BODY("x = 1` + h(x)`;"), TOO_LONG},
        {"a selector", LONG, "@implementation A\n- (void)`a$i:(int)a$i `{ [self `a$i:a$i `]; }\n@end",
         "255 parameters"},
        {"words", MANY, "`WORD `;", "expected `;`"},
        {"macro-like calls", MANY, "`WORD(a)\n`"},
        {"locals", LONG, BODY("`int a$i = h(x);`"), "4096 local names in scope"},
        {"cases", MANY, BODY("switch (x) { `case $i: `h(1); }")},
        {"methods", MANY, "@implementation A\n`- (void)f$i { [self f$j]; }\n`@end"},
        {"properties", LONG, "@interface A\n`@property int a$i;\n`@end\n@implementation A\n`@synthesize a$i;\n`@end"},
        {"functions", MANY, "`void f$i(void) { f$j(); }\n`"},
        {"one function again", MANY, "`static void f(void) { f(); }\n`"},
        {"one selector in all", LONG, "`@implementation C$i\n- (void)f:(id)x { [x f:x]; }\n@end\n`"},
        {"categories", MANY, "`@implementation A (C$i)\n- (void)f { [self f]; }\n@end\n`"},
        {"no @end", MANY, "`@interface C$i\n`", "an `@end` is missing"},
        {"faults", MANY, BODY("`x = ;`"), "expected an expression"},
    };
    hostile_expect("Big.m", cases, COUNT_OF(cases));
}

Test(limits, objc_preprocessor)
{
    static const HostileCase cases[] = {
        {"macros that double", DOUBLINGS, "`#define M$i M$j M$j\n`void f(void) { M0; }", "too large to expand"},
        {"arguments that double", DOUBLINGS, "#define D(x) x x\nvoid f(void) { `D(`f();`)` }", "too large to expand"},
        {"pastes that double", DOUBLINGS, "#define P(x) x##x\n#define D(x) P(x)\nint `D(`a`)`;", "too large to expand"},
        {"strings that double", DOUBLINGS, "#define S(x) #x #x\n#define D(x) S(x)\nchar *a = `D(`a`)`;"},
        {"conditions that double", DOUBLINGS, "`#define M$i (M$j + M$j)\n`#if M0\nint a;\n#endif"},
        {"a chain of macros", MANY, "`#define M$i M$j\n`#define M$n M0\nint M0;", "too large to expand"},
        {"nested uses", MANY, "#define I(x) x\nint a = `I(`1`)`;", "too large to expand"},
        {"uses never closed", MANY, "#define I(x) x\nint a = `I(`;", "too large to expand"},
        {"many long uses", LONG, "#define A `1 + `1\n#define B A + A + A\n`int a$i = B;\n`", TOO_LONG},
        {"parameters", MANY, "#define M(`a$i, `b) b\nint a = M(`1, `1);", "skipped a malformed #define"},
        {"#if", MANY, "`#if A\n`int a;\n`#endif\n`"},
        {"#if never closed", MANY, "`#if A\nvoid f(void) {\n`", "this #if has no #endif"},
        {"#elif", MANY, "#if A\n`#elif B$i\nvoid f(int a$i) {\n`#endif\n}", "skipped this branch"},
        {"unbalanced branches", MANY, BODY("`#if A$i\nif (x) {\n#else\nif (!x) {\n#endif\n}\n`")},
        {"conditions of #if", MANY, "#if `!(`A`)`\nint a;\n#endif"},
        {"continued lines", MANY, "#define A `\\\n`\nint a`\\\n`;"},
        {"includes of itself", MANY, "`#include \"Big.h\"\n#import \"H$i.h\"\n`#define A 1\nint a = A;",
         "10000 imports"},
    };
    hostile_expect("Big.h", cases, COUNT_OF(cases));
}

Test(limits, objc_resolution)
{
    static const HostileCase cases[] = {
        {"deep inheritance", DEEP, "`@interface C$i : C$j\n@end\n@implementation C$i\n- (void)f { [self g]; }\n@end\n`",
         "256 ancestors of a type"},
        {"cyclic inheritance", DEEP,
         "`@interface C$i : C$j\n@end\n`@interface C$n : C0\n@end\nvoid f(C0 *c) { [c g]; }", "inheritance is cyclic"},
        {"cyclic protocols", DEEP, "`@protocol P$i <P$j>\n@end\n`@protocol P$n <P0>\n@end\nvoid f(id<P0> p) { [p g]; }",
         "inheritance is cyclic"},
        {"cyclic aliases", MANY, "`typedef T$j T$i;\n`typedef T0 T$n;\nvoid f(T0 t) { [t g]; }",
         "500 aliases in a chain"},
        {"aliases that double", DOUBLINGS, "`typedef T$j (^T$i)(T$j, T$j);\n`void f(T0 t) { [t() g]; }"},
    };
    hostile_expect("Big.m", cases, COUNT_OF(cases));
}

Test(limits, objc_selector_of_many_words)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();
    const Run run =
        sandbox_shell(sandbox, "{ printf '@implementation A\\n- (void)'; yes aB | head -n 200000 | tr -d '\\n'; "
                               "printf ':(int)a {}\\n@end'; } >A.m; ulimit -t 10; exec $DRAFTER unused");

    cr_expect_eq(run.status, 0);
    EXPECT_CONTAINS(run.out, "unused class A");
}
