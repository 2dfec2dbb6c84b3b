/* What the libFuzzer targets share. scripts/fuzz builds and runs them. */
#ifndef DRAFTER_TESTS_FUZZ_FUZZ_H
#define DRAFTER_TESTS_FUZZ_FUZZ_H
#include "cli/analysis/resident.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A file in memory that holds the text up to any NUL. */
InputFile fuzz_file(const char *path, const char *text, size_t length);

/* Puts the input into a file with this ending, and returns its path. A target has one such file, for all its runs. */
const char *fuzz_save(const char *ending, const uint8_t *data, size_t size);

/* Loads a project, and asks about it. Reading the built-in declarations takes far longer than all else, so one
 * input in 32 gets them, as chosen by its bytes. */
void fuzz_project(ProjectOptions options, const uint8_t *data, size_t size);

/* Runs a few commands, which the seed chooses. They print their answers. */
void fuzz_ask(Resident *resident, guint seed);

/* Loads two files. What precedes a form feed in the input is the file `first`, and the rest is `second`. */
void fuzz_sources(const char *first, const char *second, const uint8_t *data, size_t size);

#endif
