/* The settings file, and `layers`. */
#include "tests/support/questions.h"

#include <criterion/criterion.h>

static const char APP[] = "== UI/Screen.swift\nimport UIKit\nstruct Screen { func show() { Store().load() } }\n"
                          "== Domain/Store.swift\nstruct Store { func load() { Table().scan() } }\n"
                          "== Data/Table.swift\nstruct Table { func scan() {}\nfunc tell(_ s: Screen) { s.show() } }\n"
                          "== DataTests/T.swift\nfunc check() { Screen().show() }\n";

#define ORDER "[rule order]\nlayer = UI\nlayer = Domain; Data*\n"
#define TELL "  Table.tell(_:) calls Screen.show()  Data/Table.swift:2\n"

static Run run_with(Sandbox *sandbox, const char *settings, const char *arguments)
{
    sandbox_write(sandbox, "drafter.ini", settings);
    return sandbox_run(sandbox, arguments);
}

Test(layers, check_each_kind_of_rule)
{
    static const struct {
        const char *rule, *found;
    } cases[] = {
        {ORDER, "Data must not use UI  drafter.ini:1  (order)\n" TELL},
        {ORDER "reason = It is a library.\n", "(order: It is a library.)"},
        {ORDER "tests = true\n", "DataTests must not use UI"},
        {ORDER "except = Table.tell -> Screen\n", NULL},
        {ORDER "except = Table.scan -> Screen\n", TELL},
        {"[rule r]\nlayer = UI; Table.tell\nlayer = ./\n", NULL},
        {"[rule r]\nlayer = UI\nlayer = ./\nlayer = Data\nexcept = ./ -> UI\n", TELL},
        {"[rule r]\nindependent = D*\n", "Domain must not use Data"},
        {"[rule r]\npart = Domain\nmust-not-use = UI; UIKit\n", NULL},
        {"[rule r]\npart = UI\nmust-not-use = UIKit\n", "the file imports UIKit  UI/Screen.swift:1"},
        {"[rule r]\npart = UI\nmust-not-use = import:AppKit\n", NULL},
        {"[rule r]\npart = Table.scan\nonly-used-by = UI; Data\n", "only UI and Data may use Table.scan()"},
        {"[rule r]\npart = Table\nonly-used-by = Store\n", NULL},
        {"[project]\ngenerated = Data\n" ORDER, NULL},
    };
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run run = run_with(sandbox, cases[i].rule, "layers --check");
        cr_expect_eq(run.status, cases[i].found != NULL, "%s%s%s", cases[i].rule, run.out, run.err);
        EXPECT_CONTAINS(run.out, cases[i].found ? cases[i].found : "no breaches of 1 rule\n");
    }
}

Test(layers, give_a_mistake_its_line)
{
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"exact = true\n", ":1: error: 'exact' must follow [project]"},
        {"# a\n\n[rules]\n", ":3: error: unknown group [rules]"},
        {"[project]\nexact: true\n", ":2: error: 'exact: true' is none of"},
        {"[project]\nexact = yes\n", ":2: error: 'exact' is true or false"},
        {"[project]\nexclude =\n", ":2: error: this key has no value"},
        {"[project]\nexclude = a, b\n", ":2: error: separate paths with ';'"},
        {"[project]\nexclude = a # b\n", ":2: error: a comment needs a line"},
        {"[project]\nexclude = a/**/b\n", ":2: error: '**/' can only start"},
        {"[project]\nhide = (\n", ":2: error: "},
        {"[project]\noutput = x.svg\n", ":2: error: --output can only be given on the command line"},
        {"[project]\nlibclang = x.so\n", ":2: error: --libclang can only"},
        {"[project]\nlibrary = ..\n", ":2: error: the project's folder has no '..'"},
        {ORDER ORDER, ":4: error: line 1 has a rule of this name"},
        {ORDER "layer = UI\n", ":4: error: 'UI' is in a layer already"},
        {ORDER "except = UI\n", ":4: error: an exception reads"},
        {ORDER "independent = UI\n", ":1: error: a rule needs exactly one"},
        {"[rule r]\nlayer = UI; Data\n", ":1: error: one layer forbids nothing"},
        {"[rule r]\nmust-not-use = UI\n", ":1: error: a rule with 'must-not-use' needs a 'part'"},
        {ORDER "layer = Tabel\n", ":4: error: no symbol matches 'Tabel'"},
        {ORDER "except = Gone -> UI\n", ":4: error: no symbol matches 'Gone'"},
        {"[rule r]\nindependent = U*\n", ":1: error: 'independent' matches only one part"},
    };
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run run = run_with(sandbox, cases[i].text, "layers");
        cr_expect_eq(run.status, 65, "%s", cases[i].text);
        EXPECT_CONTAINS(run.err, cases[i].message);
    }
}

Test(layers, read_a_file_as_editors_save_it)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);
    const char *saved = "\xEF\xBB\xBF[rule order] \r\n; caf\xE9\r\n\tlayer=UI;\r\nlayer\xC2\xA0= Domain ;Data*";

    cr_expect_str_eq(run_with(sandbox, saved, "layers").out, run_with(sandbox, ORDER, "layers").out);
    sandbox_write_bytes(sandbox, "drafter.ini", "\xFF\xFE[\0p\0", 6);
    EXPECT_CONTAINS(sandbox_run(sandbox, "layers").err, "save it as UTF-8");
}

Test(layers, say_what_the_rules_leave_open)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);
    const Run run = run_with(sandbox, "[rule r]\nlayer = Domain\nlayer = Data\nexcept = Data -> Domain\n", "layers");

    EXPECT_CONTAINS(run.err, "drafter.ini:4: warning: this exception excuses nothing");
    EXPECT_CONTAINS(run.err, "1 file is in no layer of 'r', such as UI/Screen.swift");
}

Test(layers, base_excuses_old_breaches_of_a_new_rule)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);

    sandbox_commit(sandbox);
    cr_expect_str_eq(run_with(sandbox, ORDER, "layers --base HEAD --check").out, "no new breaches of 1 rule\n");
    sandbox_write(sandbox, "Data/Row.swift", "struct Row { var screen: Screen }\n");
    const Run run = sandbox_shell(sandbox, "cd Domain && $DRAFTER layers --base HEAD --check");
    cr_expect_eq(run.status, 1);
    EXPECT_CONTAINS(run.out, "Row.screen uses Screen  Data/Row.swift:1");
    EXPECT_LACKS(run.out, "tell");
}

Test(layers, init_writes_a_file_that_the_code_passes)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);

    EXPECT_ANSWERS(sandbox, {"layers", "", 66}, {"layers --init -o drafter.ini", "drafter.ini\n"},
                   {"layers --check", "no breaches of 1 rule\n"}, {"layers --init -o drafter.ini", "", 64},
                   {"layers -o drafter.ini", "", 64}, {"unused --init", "", 64});
    EXPECT_CONTAINS(sandbox_read(sandbox, "drafter.ini"), "\nexcept = ");
}

Test(settings, say_what_folders_hold)
{
    static const struct {
        const char *line, *arguments, *unused;
    } cases[] = {
        {"exact = false", "", "ABC"},         {"exclude = gen", "", "A"},
        {"exclude = /gen/", "", "AB"},        {"exclude = **/g*n/B.java", "", "AC"},
        {"vendored = app/gen; C.*", "", "A"}, {"generated = gen", "", "A"},
        {"hide = ^[AB]\\b", "", "C"},         {"exclude = gen", "--no-settings", "ABC"},
        {"exclude = app/gen", "-f app", "A"}, {"exclude = gen", "-f gen --no-context", "C"},
    };
    g_autoptr(Sandbox) sandbox = sandbox_of("== app/A.java\nclass A {}\n== app/gen/B.java\nclass B {}\n"
                                            "== gen/C.java\nclass C {}\n");

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write(sandbox, "drafter.ini", arena_format(&sandbox->arena, "[project]\n%s\n", cases[i].line));
        const Run run =
            sandbox_shell(sandbox, arena_format(&sandbox->arena, "$DRAFTER unused %s | sed 's/.* //' | tr -d '\\n'",
                                                cases[i].arguments));
        cr_expect_str_eq(run.out, cases[i].unused, "%s %s: %s%s", cases[i].line, cases[i].arguments, run.out, run.err);
    }
}

Test(settings, do_not_reach_outside_the_project)
{
    g_autoptr(Sandbox) sandbox = sandbox_of("== private\nsecret\n== app/A.java\nclass A {}\n");

    sandbox_shell(sandbox, "ln -s ../private app/drafter.ini");
    const Run run = sandbox_run(sandbox, "unused -f app");
    cr_expect_eq(run.status, 65);
    EXPECT_LACKS(run.err, "secret");
}

Test(layers, a_draft_is_made_of_compiled_code_too)
{
    g_autoptr(Sandbox) sandbox =
        sandbox_of("== ui/A.java\npackage app.ui;\nclass A { void f() { new app.data.B(); } }\n"
                   "== data/B.java\npackage app.data;\npublic class B {}\n");

    sandbox_expect_shell(sandbox, "javac -d out ui/A.java data/B.java && jar cf app.jar -C out app");
    cr_expect_eq(sandbox_run(sandbox, "layers --init -f app.jar -o drafter.ini").status, 0);
    EXPECT_CONTAINS(sandbox_read(sandbox, "drafter.ini"), "layer = app.ui\nlayer = app.data\n");
}
