/* Reads the program's JSON with an independent parser. */
#ifndef DRAFTER_TESTS_SUPPORT_JSON_H
#define DRAFTER_TESTS_SUPPORT_JSON_H
#include "tests/support/program.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* The output of a run, which must succeed and be well-formed. */
json_t *model_of_run(Run run);

/* The text under `key`, or NULL. */
const char *model_text(const json_t *row, const char *key);

/* The values of `keys` in each row of `table`: `a b; c d`. A missing value is `-`. It lasts as long as the sandbox.
 * If `is_own`, rows whose file is null or that are implicit are left out. */
const char *model_columns(Sandbox *sandbox, const json_t *model, const char *table, const char *keys, bool is_own);

#endif
