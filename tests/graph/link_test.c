#include "tests/support/project.h"

#include <criterion/criterion.h>

Test(link, keeps_namesakes_apart_by_nearness)
{
    g_autoptr(Project) project =
        PROJECT({"iOS/App.swift", "class Model { func phone() {} }\nfunc one(m: Model) { m.phone() }", ROLE_INPUT},
                {"Mac/Model.swift", "class Model { func desk() {} }", ROLE_INPUT},
                {"Mac/App.swift", "extension Model { func more() { desk() } }", ROLE_INPUT});

    cr_expect_str_eq(project_calls(project), "Model.more() -> Model.desk(); one(m:) -> Model.phone()");
    cr_expect_str_neq(project_symbol(project, "Model.phone()")->owner->id,
                      project_symbol(project, "Model.desk()")->owner->id);
}

Test(link, shows_a_method_where_it_is_defined)
{
    g_autoptr(Project) project = PROJECT({"A.h", "@interface A\n- (void)f;\n@end\n", ROLE_INPUT},
                                         {"A.m", "\n\n@implementation A\n- (void)f {}\n@end\n", ROLE_INPUT});
    const Symbol *method = project_symbol(project, "-[A f]");

    cr_expect_str_eq(method->unit->path, "A.m");
    cr_expect_eq(symbol_line(method), 4);
    cr_expect_eq(method->owner->details->members.count, 1);
}

Test(link, joins_an_extension_of_a_type_that_another_declares)
{
    g_autoptr(Project) project = PROJECT(
        {"A.swift",
         "extension Alias: P {}\ntypealias Alias = A.B\nextension A { struct B {} }\nstruct A {}\nprotocol P {}",
         ROLE_INPUT});
    cr_expect_str_eq(project_supertypes(project), "A.B implements P");
}

Test(link, extends_an_unknown_type_through_its_alias)
{
    g_autoptr(Project) project = PROJECT(
        {"A.swift", "typealias Picture = Bitmap\nextension Picture { func f() {} }\nfunc t(p: Picture) { p.f() }"});
    cr_expect_str_eq(project_callees(project, "t(p:)"), "Bitmap.f()");
}

Test(link, tells_a_supertype_from_its_namesake)
{
    static const struct {
        const char *why, *source, *supertypes;
    } cases[] = {
        {"a nested type", "struct A { struct Style {} }\nextension A.Style: Style {}", "A.Style implements Style"},
        {"another module's type", "import Kit\nprotocol P {}\nprotocol Q {}\nextension Kit.P: Q {}", "P implements Q"},
        {"another module's protocol", "import Kit\nprotocol P: Kit.P {}", "P extends P"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Project) project = PROJECT({"A.swift", cases[i].source});
        cr_expect_str_eq(project_supertypes(project), cases[i].supertypes, "%s: %s", cases[i].why,
                         project_supertypes(project));
        cr_expect_str_eq(project_warnings(project), "", "%s: %s", cases[i].why, project_warnings(project));
    }
}

Test(link, lets_a_class_adopt_a_protocol_for_its_subclasses)
{
    g_autoptr(Project) project = PROJECT({"A.swift", "protocol P: A {}\nclass A {}\nextension A: P {}"});
    cr_expect_str_eq(project_supertypes(project), "A implements P");
}

Test(link, tells_swift_superclasses_from_protocols)
{
    g_autoptr(Project) project = PROJECT({"A.swift",
                                          "class A: Widget, Gadget {}\nclass B: WidgetDelegate {}\nenum E: String, "
                                          "Codable {}\nprotocol P: AnyObject, Hashable {}",
                                          ROLE_INPUT});
    cr_expect_str_eq(
        project_supertypes(project),
        "A extends Widget; A implements Gadget; B implements WidgetDelegate; E implements Codable; P extends Hashable");
}

Test(link, cuts_and_reports_cyclic_inheritance)
{
    g_autoptr(Project) project =
        PROJECT({"A.java", "class A extends B { void f() { g(); } }\nclass B extends A { void g() {} }", ROLE_INPUT});

    cr_expect_str_eq(project_callees(project, "A.f()"), "B.g()");
    cr_expect(strstr(project_warnings(project), "inheritance is cyclic: A is not taken as a supertype of B"), "%s",
              project_warnings(project));
}

Test(link, leaves_cyclic_aliases_unknown)
{
    g_autoptr(Project) project =
        PROJECT({"A.swift", "typealias A = B\ntypealias B = A\nfunc t(a: A) { a.zork() }", ROLE_INPUT});
    cr_expect_str_eq(project_callees(project, "t(a:)"), "zork??");
}

Test(link, gives_ids_that_are_names)
{
    static const struct {
        const char *symbol, *id;
    } cases[] = {
        {"A.B.f(int, String[])", "p.A$B.f(int, String[])"},
        {"S.g(x:)", "S.g(x:)<[Int]>"},
        {"-[O h:]", "-[O h:]"},
        {"helper", "helper@O.m"},
    };
    g_autoptr(Project) project =
        PROJECT({"A.java", "package p; class A { class B { void f(int i, String[] s) {} } }", ROLE_INPUT},
                {"S.swift", "struct S { func g(x: [Int]) {} }", ROLE_INPUT},
                {"O.m", "static void helper(void) {}\n@implementation O\n- (void)h:(id)x {}\n@end\n", ROLE_INPUT});

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect_str_eq(project_symbol(project, cases[i].symbol)->id, cases[i].id);
}
