/* Runs the script of action.yml in a local repository, with a stand-in for `gh`. */
#include "tests/support/questions.h"

#include <criterion/criterion.h>

#define PROGRAM "== app/M.java\nclass M { public static void main(String[] args) { new A(); } }\n"

/* The stand-in lists the comments in `.ids`, and logs a write with its token and its body. */
static Sandbox *repository(void)
{
    Sandbox *sandbox = sandbox_of(
        PROGRAM "class A {}\n"
                "== .ids\n"
                "== .bin/gh\n#!/bin/sh\n"
                "case $* in *--paginate*) cat .ids ;; *) { echo \"$GH_TOKEN $*\"; cat; } >.posted ;; esac\n");

    sandbox_shell(sandbox, "chmod +x .bin/gh");
    sandbox_run(sandbox, "-f app -t inherit -o types.mmd");
    sandbox_commit(sandbox);
    return sandbox;
}

static Run run_action(Sandbox *sandbox, const char *inputs)
{
    return sandbox_shell(sandbox,
                         arena_format(&sandbox->arena,
                                      "env PATH=\"$PWD/.bin:$PATH\" GITHUB_PATH=.path GITHUB_STEP_SUMMARY=.summary "
                                      "GITHUB_REPOSITORY=o/r ACTION_TOKEN=token INPUT_PATH=app INPUT_BASE=HEAD "
                                      "INPUT_LEVEL=type %s '%s/scripts/action'",
                                      inputs, DRAFTER_SOURCE_DIR));
}

Test(action, fails_on_a_stale_diagram_and_leaves_it)
{
    g_autoptr(Sandbox) sandbox = repository();
    const char *diagram = sandbox_read(sandbox, "types.mmd");

    cr_expect_eq(run_action(sandbox, "INPUT_DIAGRAM=types.mmd").status, 0);
    sandbox_write_all(sandbox, PROGRAM "class A extends M {}\n");
    cr_expect_eq(run_action(sandbox, "INPUT_DIAGRAM=types.mmd").status, 1);
    cr_expect_str_eq(sandbox_read(sandbox, "types.mmd"), diagram);
}

Test(action, refuses_new_cycles_and_dead_code)
{
    g_autoptr(Sandbox) sandbox = repository();

    cr_expect_eq(run_action(sandbox, "INPUT_REFUSE='cycles unused'").status, 0);
    sandbox_write_all(sandbox, PROGRAM "class A { M m; }\n== app/My Old/Lost.java\nclass Lost {}\n");
    const Run run = run_action(sandbox, "INPUT_REFUSE='cycles unused'");
    cr_expect_eq(run.status, 1);
    EXPECT_CONTAINS(run.out, "new cycle of 2 types");
    EXPECT_CONTAINS(run.out, "unused class Lost");
    cr_expect_eq(run_action(sandbox, "INPUT_REFUSE=unused INPUT_FLAGS='--exclude\nMy Old'").status, 0);
    EXPECT_CONTAINS(run_action(sandbox, "INPUT_REFUSE=bugs").err, "not 'bugs'");
}

Test(action, writes_one_comment_and_then_updates_it)
{
    g_autoptr(Sandbox) sandbox = repository();

    sandbox_write_all(sandbox, PROGRAM "class A { void f() {} }\n");
    cr_assert_eq(run_action(sandbox, "INPUT_COMMENT=true").status, 0);
    EXPECT_CONTAINS(sandbox_read(sandbox, ".summary"), "+ A.f()");
    cr_expect_null(sandbox_read(sandbox, ".posted"), "a push has no pull request");

    cr_assert_eq(run_action(sandbox, "INPUT_COMMENT=true PULL_REQUEST=7").status, 0);
    EXPECT_CONTAINS(sandbox_read(sandbox, ".posted"), "token api --silent --method POST repos/o/r/issues/7/comments");
    EXPECT_CONTAINS(sandbox_read(sandbox, ".posted"), "~~~mermaid\nflowchart");

    sandbox_write(sandbox, ".ids", "42\n");
    cr_assert_eq(run_action(sandbox, "INPUT_COMMENT=true PULL_REQUEST=7").status, 0);
    EXPECT_CONTAINS(sandbox_read(sandbox, ".posted"), "PATCH repos/o/r/issues/comments/42");
}

Test(action, keeps_a_comment_within_the_limit_of_github)
{
    g_autoptr(Sandbox) sandbox = repository();
    g_autoptr(GString) source = g_string_new("class B {\n");

    for (unsigned n = 0; n < 3000; n++)
        g_string_append_printf(source, "void method%u() { method%u(); }\n", n, n / 2);
    sandbox_write(sandbox, "app/B.java", g_string_append(source, "}\n")->str);
    cr_assert_eq(run_action(sandbox, "INPUT_COMMENT=true").status, 0);
    cr_expect_lt(strlen(sandbox_read(sandbox, ".summary")), 65536);
    EXPECT_CONTAINS(sandbox_read(sandbox, ".summary"), " more lines\n~~~");
}
