/* What clang found in one translation unit, in a form that can pass from one process to another. */
#ifndef DRAFTER_PARSERS_CLANG_FINDINGS_H
#define DRAFTER_PARSERS_CLANG_FINDINGS_H
#include "base/arena.h"
#include "model/node.h"

#include <stdio.h>

typedef enum {
    FINDING_DEFINITION,    /* a METHOD with its BLOCK, inside an EXTENSION if it has an owner */
    FINDING_INSTANTIATION, /* the same for one use of a C++ template */
    FINDING_SUPERCLASS,    /* an EXTENSION that gives a library's class its SUPERTYPE */
    FINDING_INACTIVE,      /* lines that #if left out */
    FINDING_ERROR,         /* `name` is the message */
} FindingKind;

#define NO_FILE UINT32_MAX

typedef struct {
    FindingKind kind;
    uint32_t file; /* its index among the project's, or NO_FILE */
    uint32_t line, last_line;
    Name name;
    Name key;      /* tells apart definitions that share a name and a line */
    bool is_sound; /* no error lies in its lines, and every name in it could be read */
    uint32_t node_count;
    const Node *nodes; /* in postorder */
} Finding;

typedef VECTOR(Finding) Findings;

void finding_write(FILE *out, const Names *names, const Finding *finding);

/* Adds the findings in `bytes`, with their nodes in `arena`. False if the bytes stop short. */
bool findings_read(Findings *findings, Arena *arena, Names *names, const char *bytes, size_t length);

#endif
