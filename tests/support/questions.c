#include "tests/support/questions.h"

#include <criterion/criterion.h>

void sandbox_write_all(Sandbox *sandbox, const char *listing)
{
    g_auto(GStrv) parts = g_regex_split_simple("^== (.+)\n", listing, G_REGEX_MULTILINE, 0);

    cr_assert_str_empty(parts[0], "a listing starts with a path");
    for (char **part = parts + 1; part[0] && part[1]; part += 2)
        sandbox_write(sandbox, part[0], part[1]);
}

Sandbox *sandbox_of(const char *listing)
{
    Sandbox *sandbox = sandbox_new();

    sandbox_write_all(sandbox, listing);
    return sandbox;
}

void sandbox_commit(Sandbox *sandbox)
{
    const Run run = sandbox_shell(sandbox, "export GIT_CONFIG_GLOBAL=/dev/null; git init -q && git add -A && "
                                           "git -c user.name=Test -c user.email=test@example.com commit -qm Change");
    cr_assert_eq(run.status, 0, "%s", run.err);
}

void expect_answers(Sandbox *sandbox, const QuestionCase *cases, size_t count)
{
    for (const QuestionCase *one = cases; one < cases + count; one++) {
        const Run run = sandbox_run(sandbox, one->arguments);
        cr_expect_str_eq(run.out, one->out, "`%s` gave:\n%s", one->arguments, run.out);
        cr_expect_eq(run.status, one->status, "`%s` ended with %d: %s", one->arguments, run.status, run.err);
    }
}
