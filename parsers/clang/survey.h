/* Has clang parse one translation unit, and writes down what it found. */
#ifndef DRAFTER_PARSERS_CLANG_SURVEY_H
#define DRAFTER_PARSERS_CLANG_SURVEY_H
#include "base/names.h"
#include "parsers/clang/commands.h"

#include <stdio.h>

typedef struct {
    const Libclang *clang;
    Names *names;
    GHashTable *project_files; /* real path -> index + 1; definitions in other files are left out */
    const char *path;          /* the unit's real path */
    const CompileCommand *command;
} Survey;

/* Writes the findings (findings.h) to `out`; false if clang made no unit at all.
 * It changes the working folder and frees nothing, so it is for a process of its own. */
bool survey_run(const Survey *survey, FILE *out);

#endif
