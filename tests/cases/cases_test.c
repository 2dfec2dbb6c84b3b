#include "tests/support/json.h"
#include "tests/support/timeout.h"

#include <criterion/criterion.h>

#define CASES DRAFTER_SOURCE_DIR "/tests/cases"

/* All that a model states, in the words of expect.txt. */
typedef struct {
    Arena *arena;
    GHashTable *statements;
    GHashTable *names; /* by id: a type's name, or a method's OWNER.NAME */
} Facts;

#define STATE(facts, ...) g_hash_table_add((facts)->statements, arena_format((facts)->arena, __VA_ARGS__))

static const char *name_at(const Facts *facts, const json_t *row, const char *key)
{
    const char *id = model_text(row, key);
    const char *name = id ? g_hash_table_lookup(facts->names, id) : "-";

    cr_assert_not_null(name, "%s has no row", id);
    return name;
}

static bool is_written(const json_t *row)
{
    return model_text(row, "file") && !json_object_get(row, "implicit");
}

static void state_type(Facts *facts, const json_t *row)
{
    g_hash_table_insert(facts->names, (char *)model_text(row, "id"), (char *)model_text(row, "name"));
    if (model_text(row, "file"))
        STATE(facts, "type %s", model_text(row, "name"));
}

static void state_inheritance(Facts *facts, const json_t *row)
{
    STATE(facts, "%s %s %s", model_text(row, "kind"), name_at(facts, row, "from"), name_at(facts, row, "to"));
}

static void state_method(Facts *facts, const json_t *row)
{
    const char *owner = name_at(facts, row, "type");
    const char *name = strcmp(model_text(row, "kind"), "constructor") == 0 ? owner : model_text(row, "name");
    char *full = arena_format(facts->arena, "%s.%.*s", owner, (int)strcspn(name, "("), name);

    g_hash_table_insert(facts->names, (char *)model_text(row, "id"), full);
    if (is_written(row)) {
        STATE(facts, "method %s", full);
        STATE(facts, "method *%s", strchr(full, '.'));
    }
}

static void state_call(Facts *facts, const json_t *row)
{
    const char *from = name_at(facts, row, "from");
    const char *to = name_at(facts, row, "to");

    STATE(facts, "call %s %s", from, to);
    STATE(facts, "call %s *%s", from, strchr(to, '.'));
    STATE(facts, "call *%s %s", strchr(from, '.'), to);
    STATE(facts, "call *%s *%s", strchr(from, '.'), strchr(to, '.'));
}

static void state_rows(Facts *facts, const json_t *model, const char *table, void (*state)(Facts *, const json_t *))
{
    const json_t *rows = json_object_get(model, table);

    for (size_t i = 0; i < json_array_size(rows); i++)
        state(facts, json_array_get(rows, i));
}

static void expect_facts(const Facts *facts, const char *name, const char *expectations)
{
    g_auto(GStrv) lines = g_strsplit(expectations, "\n", -1);

    for (char **line = lines; *line; line++) {
        const bool is_denied = g_str_has_prefix(*line, "no ");
        const bool holds = g_hash_table_contains(facts->statements, *line + (is_denied ? strlen("no ") : 0));
        cr_expect(!**line || holds != is_denied, "%s: expected `%s`", name, *line);
    }
}

static void check_case(const char *name)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_autoptr(GHashTable) statements = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    Facts facts = {&sandbox->arena, statements, names};

    sandbox_copy(sandbox, arena_format(&sandbox->arena, "tests/cases/%s", name), ".");
    g_autoptr(json_t) model = model_of_run(sandbox_run(sandbox, "-f . -t json"));
    state_rows(&facts, model, "types", state_type);
    state_rows(&facts, model, "inherits", state_inheritance);
    state_rows(&facts, model, "methods", state_method);
    state_rows(&facts, model, "calls", state_call);
    expect_facts(&facts, name, sandbox_read(sandbox, "expect.txt"));
}

static void check_cases(const char *prefix)
{
    g_autoptr(GDir) folder = g_dir_open(CASES, 0, NULL);
    unsigned count = 0;

    for (const char *name; (name = g_dir_read_name(folder));) {
        if (g_str_has_prefix(name, prefix)) {
            check_case(name);
            count++;
        }
    }
    cr_expect_gt(count, 0, "no case starts with %s", prefix);
}

TestSuite(cases, .timeout = TEST_TIMEOUT_SECONDS);

Test(cases, objc)
{
    check_cases("objc-");
}

Test(cases, swift)
{
    check_cases("swift-");
}

Test(cases, java)
{
    check_cases("java-");
}
