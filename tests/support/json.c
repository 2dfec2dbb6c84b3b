#include "tests/support/json.h"

#include <criterion/criterion.h>

json_t *model_of_run(Run run)
{
    json_error_t error;

    cr_assert_eq(run.status, 0, "exit status %d: %s", run.status, run.err);
    json_t *model = json_loads(run.out, JSON_REJECT_DUPLICATES, &error);
    cr_assert_not_null(model, "line %d: %s", error.line, error.text);
    return model;
}

const char *model_text(const json_t *row, const char *key)
{
    return json_string_value(json_object_get(row, key));
}

static void add_value(GString *list, const json_t *value)
{
    if (json_is_string(value))
        g_string_append(list, json_string_value(value));
    else if (json_is_integer(value))
        g_string_append_printf(list, "%lld", (long long)json_integer_value(value));
    else if (json_is_boolean(value))
        g_string_append(list, json_is_true(value) ? "true" : "false");
    else
        g_string_append(list, value ? "null" : "-");
}

const char *model_columns(Sandbox *sandbox, const json_t *model, const char *table, const char *keys, bool is_own)
{
    g_auto(GStrv) columns = g_strsplit(keys, " ", -1);
    g_autoptr(GString) list = g_string_new(NULL);
    const json_t *rows = json_object_get(model, table);

    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (is_own && (json_is_null(json_object_get(row, "file")) || json_object_get(row, "implicit")))
            continue;
        g_string_append(list, list->len ? "; " : "");
        for (char **key = columns; *key; key++)
            add_value(g_string_append(list, key == columns ? "" : " "), json_object_get(row, *key));
    }
    return arena_text(&sandbox->arena, list->str, list->len);
}
