#include "tests/support/project.h"

#include <criterion/criterion.h>

/* The operator that is applied last gives the result: `<+>` an A, and `<*>` a B. */
Test(swift_operators, bind_by_the_groups_that_another_file_declares)
{
    static const char functions[] = "struct A { func m() {} }\nstruct B { func m() {} }\n"
                                    "func <+> (l: Any, r: Any) -> A {}\nfunc <*> (l: Any, r: Any) -> B {}\n"
                                    "func t() { (1 <+> 2 <*> 3).m() }";
    static const struct {
        const char *why, *groups, *last;
    } cases[] = {
        {"standard groups", "infix operator <+>: AdditionPrecedence\ninfix operator <*>: MultiplicationPrecedence",
         "A.m()"},
        {"the other way round", "infix operator <+>: MultiplicationPrecedence\ninfix operator <*>: AdditionPrecedence",
         "B.m()"},
        {"a chain of groups, declared backwards",
         "precedencegroup High { higherThan: Low }\nprecedencegroup Low { higherThan: TernaryPrecedence, "
         "AdditionPrecedence }\n"
         "infix operator <+>: Low\ninfix operator <*>: High",
         "A.m()"},
        {"lower than a standard group",
         "precedencegroup Low { lowerThan: AssignmentPrecedence }\ninfix operator <+>: Low\ninfix operator <*>",
         "A.m()"},
        {"to the left", "precedencegroup G { associativity: left }\ninfix operator <+>: G\ninfix operator <*>: G",
         "B.m()"},
        {"to the right", "precedencegroup G { associativity: right }\ninfix operator <+>: G\ninfix operator <*>: G",
         "A.m()"},
        {"a cycle leaves them level",
         "precedencegroup G { higherThan: H }\nprecedencegroup H { higherThan: G }\ninfix operator <+>: G\ninfix "
         "operator <*>: H",
         "B.m()"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Project) project =
            PROJECT({"A.swift", functions, ROLE_INPUT}, {"B.swift", cases[i].groups, ROLE_INPUT});
        const char *calls = project_callees(project, "t()");
        cr_expect(strstr(calls, cases[i].last), "%s: gave `%s`", cases[i].why, calls);
        cr_expect_str_eq(project_warnings(project), "", "%s: %s", cases[i].why, project_warnings(project));
    }
}

Test(swift_operators, find_a_member_that_only_the_result_has)
{
    g_autoptr(Project) project = PROJECT({"A.swift",
                                          "struct Time { static func now() -> Time {} }\nfunc + (l: Time, r: Double) "
                                          "-> Time {}\nfunc wait(_ until: Time) {}\n"
                                          "func t() { let delay = 1.5\nwait(.now() + delay) }",
                                          ROLE_INPUT});
    const char *calls = project_callees(project, "t()");

    cr_expect(strstr(calls, "Time.now()"), "gave `%s`", calls);
}
