#include "tests/limits/hostile.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(limits, proguard)
{
    static const HostileCase cases[] = {
        {"braces", MANY, "-keep class A `{`", "expected a member or `}`"},
        {"parentheses", MANY, "-keep class A { void f`(`; }", "expected a parameter's type"},
        {"wildcards", MANY, "-keep class `*?`x", "too costly to match"},
        {"backtracking", DOUBLINGS, "-keep class `**`x { *** *(`..., `int); }"},
        {"names", LONG, "-keep class `!a$i.*, `**"},
        {"members", LONG, "-keep class * { `void f$i();` }"},
        {"conditions", DOUBLINGS, "-if class * { `*** *(...);` }\n-keep class <1> { `*** <$j>();` }",
         "too costly to match"},
        {"rules", LONG, "`-keep class ** { *; }\n`"},
        {"includes of itself", LONG, "`-include big.pro\n`", "a cycle of includes"},
        {"faults", LONG, "`-keep }\n`", "expected `class`, `interface` or `enum`"},
    };
    hostile_expect("big.pro", cases, COUNT_OF(cases));
}

Test(limits, proguard_includes)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();
    const Run run = sandbox_shell(sandbox, "i=0; while [ $i -lt 600 ]; do echo @$((i + 1)).pro >$i.pro; i=$((i + 1)); "
                                           "done; echo 'class A {}' >A.java; exec $DRAFTER seeds --rules 0.pro");

    EXPECT_CONTAINS(run.err, "500.pro:1:2: error: includes nest beyond the limit of 500 levels");
}
