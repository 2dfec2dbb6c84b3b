/* Asks the built program about a small project, for the tests of its commands. */
#ifndef DRAFTER_TESTS_SUPPORT_QUESTIONS_H
#define DRAFTER_TESTS_SUPPORT_QUESTIONS_H
#include "tests/support/program.h"

typedef struct {
    const char *arguments, *out;
    int status;
} QuestionCase;

/* Writes the files of `listing`, where each starts with a line `== path`. */
void sandbox_write_all(Sandbox *sandbox, const char *listing);
Sandbox *sandbox_of(const char *listing);

/* Makes the sandbox a git repository if it is none, and commits all that it holds. */
void sandbox_commit(Sandbox *sandbox);

/* Expects each case's exact output and status. */
void expect_answers(Sandbox *sandbox, const QuestionCase *cases, size_t count);

/* EXPECT_ANSWERS(sandbox, {"callers f", "..."}, {"unused --check", "...", 1}) */
#define EXPECT_ANSWERS(sandbox, ...) \
    expect_answers(sandbox, (const QuestionCase[]){__VA_ARGS__}, COUNT_OF(((const QuestionCase[]){__VA_ARGS__})))

#endif
