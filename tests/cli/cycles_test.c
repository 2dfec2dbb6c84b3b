#include "tests/support/json.h"
#include "tests/support/questions.h"

#include <criterion/criterion.h>

static const char TANGLE[] = "== model/Item.java\n"
                             "package model;\n"
                             "public class Item { public void tell() {\n"
                             "    ui.Screen.show(); } public static void a() {} public static void b() {} }\n"
                             "== ui/Screen.java\n"
                             "package ui;\n"
                             "public class Screen { public static void show() { model.Item.a(); model.Item.b(); } }\n"
                             "class Alone { void again() { again(); } }\n";

Test(cycles, count_what_an_extension_names_for_its_own_folder)
{
    g_autoptr(Sandbox) sandbox = sandbox_of("== core/Box.swift\n"
                                            "struct Box<T> {}\n"
                                            "== app/Toy.swift\n"
                                            "struct Toy { let box: Box<Int> }\n"
                                            "extension Box where T == Toy {}\n");

    EXPECT_ANSWERS(sandbox, {"cycles --level folder", "no cycles between folders\n"},
                   {"-f . -t deps,text --level folder", "app\n  uses core (1)  app/Toy.swift:1\ncore\n"});
    EXPECT_CONTAINS(sandbox_run(sandbox, "-f . -t deps,text").out, "uses Toy (1)  app/Toy.swift:2\n");
}

Test(cycles, name_the_lighter_edge_as_the_one_that_closes)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(TANGLE);

    EXPECT_ANSWERS(sandbox,
                   {"cycles --check",
                    "cycle of 2 types: Item, Screen\n"
                    "  Item -> Screen  model/Item.java:3  (Item.tell() uses Screen.show(), and 1 more)\n",
                    1},
                   {"cycles --level folder",
                    "cycle of 2 folders: model, ui\n"
                    "  model -> ui  model/Item.java:3  (Item.tell() uses Screen.show(), and 1 more)\n"},
                   {"cycles --level module --check", "no cycles between modules\n"},
                   {"cycles --hide Screen --check", "no cycles between types\n"});
}

Test(cycles, run_between_modules)
{
    g_autoptr(Sandbox) sandbox = sandbox_of("== Package.swift\n\n== Sources/A/A.swift\npublic struct A { var b: B? }\n"
                                            "== Sources/B/B.swift\npublic class B { var a: A?, other: A? }\n");

    EXPECT_CONTAINS(sandbox_run(sandbox, "cycles --level module").out, "cycle of 2 modules: A, B\n  A -> B ");
}

Test(cycles, answer_in_json_and_in_a_picture)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(TANGLE);
    g_autoptr(json_t) answer = model_of_run(sandbox_run(sandbox, "cycles --level folder -t json"));
    const json_t *cycle = json_array_get(json_object_get(answer, "cycles"), 0);
    const char *picture = sandbox_run(sandbox, "cycles -t mermaid").out;

    cr_expect_str_eq(model_columns(sandbox, cycle, "closers", "from to line", false), "model ui 3");
    EXPECT_CONTAINS(picture, "Screen");
    EXPECT_LACKS(picture, "Alone");
}

Test(cycles, base_excuses_an_old_cycle_but_not_its_growth)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(TANGLE);

    sandbox_commit(sandbox);
    EXPECT_ANSWERS(sandbox, {"cycles --base HEAD --check", "no new cycles between types\n"});
    sandbox_write_all(sandbox, "== ui/Menu.java\npackage ui; class Menu { model.Item item; }\n"
                               "== ui/Screen.java\npackage ui;\n"
                               "public class Screen { Menu menu; public static void show() { model.Item.a(); } }\n");
    const Run run = sandbox_run(sandbox, "cycles --base HEAD --check");
    cr_expect_eq(run.status, 1);
    EXPECT_CONTAINS(run.out, "new cycle of 3 types: Item, Menu, Screen\n");
    EXPECT_ANSWERS(sandbox, {"cycles --level folder --base HEAD --check", "no new cycles between folders\n"});
}
